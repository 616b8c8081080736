// complete
VAR hurried = true
VAR guests = 2
- (top)
+ [Slow down]
  ~ hurried = false
  -> top
+ [Lay the table]
- How many{hurried:<>} # input: guests
Each gets {12 / guests}. // => runtime-error 2
-> END // => ending 1
