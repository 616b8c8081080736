// complete
VAR guess = ""
VAR code = ""
~ code = "A" + RANDOM(1, 9)
- (top) The code? # input: guess
{guess == "": -> top}
{guess == code: -> END} // => ending 0
-> top
