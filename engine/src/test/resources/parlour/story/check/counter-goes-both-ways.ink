// partial
VAR height = 0
- (top)
+ [Up]
  ~ height++
+ [Down]
  ~ height--
+ {height == -3} [Dig] -> END // => ending 4
+ {height == 2000000000} [Touch the moon] -> DONE
- -> top
