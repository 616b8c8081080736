// partial
VAR word = ""
- (top) Password? # input: word
{word == "swordfish":
  Come in.
  -> END
}
+ [Try again] -> top
