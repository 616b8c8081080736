// partial
VAR word = ""
- (top) Password? # input: word
{word ? "fish": -> END} // => ending 0
+ [Try again] -> top
