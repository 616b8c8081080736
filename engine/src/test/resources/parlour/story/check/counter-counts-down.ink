// complete
VAR air = 3
- (top)
~ air--
+ [Wait] -> top // => trap 2
+ {air > 0} [Surface] -> END // => ending 1
