// complete
VAR clock = 0
- (top)
~ clock++
+ [Wait] -> top
+ {clock > 200} [Dawn] -> END // => ending 201
