// complete
VAR guests = 3
- (top) Each gets {12 / guests}. // => runtime-error 3
+ [One leaves]
  ~ guests--
  -> top
+ [Eat] -> END // => ending 1
