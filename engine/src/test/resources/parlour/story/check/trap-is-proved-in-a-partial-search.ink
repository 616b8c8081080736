// partial
VAR height = 0
- (top)
+ [Up]
  ~ height++
  -> top
+ [Down]
  ~ height--
  -> top
+ {height == 1} [Home] -> END // => ending 2
+ [Jump] -> pit
=== pit ===
+ [Shout] -> pit // => trap 1
