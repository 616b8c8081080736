// complete
VAR word = ""
- (top) Password? # input: word
{word == "open sesame, 100%":
  Come in.
  -> END // => ending 0
}
+ [Try again] -> top
