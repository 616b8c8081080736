// complete
VAR mood = 0
- (top)
+ [Smile] {raise(mood)} -> top
+ {mood > 4} [Leave] -> END // => ending 6
=== function raise(ref x) ===
~ x++
