// complete
VAR steps = 0
VAR door = 0
- (top) {steps} steps.
+ [Forward] {alter(steps, 1)} -> top
+ [Back] {alter(steps, -1)} -> top
+ [Knock] {alter(door, 1)} -> top
+ {door == 3} [Enter] -> END // => ending 4
+ {door > 3} [Give up] -> END // => ending 5
=== function alter(ref x, by) ===
~ x += by
