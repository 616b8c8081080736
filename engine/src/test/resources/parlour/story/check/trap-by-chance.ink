// complete
~ temp locked = RANDOM(0, 1)
- (top)
+ [Wait] -> top // => trap 0
+ {not locked} [Leave] -> END // => ending 1
