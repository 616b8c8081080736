// complete
- (top)
+ [Wait] -> top // => trap 0
+ {false} -> END
