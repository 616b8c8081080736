// complete
VAR guess = 0
~ temp secret = RANDOM(1, 20)
- (top) Guess. # input: guess
{guess == secret: -> END} // => ending 0
{guess > 30: Far too big.} // => runtime-error 0
-> top
