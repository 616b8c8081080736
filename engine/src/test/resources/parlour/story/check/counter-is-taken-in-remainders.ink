// complete
VAR day = 0
- (top)
~ day++
+ [Sleep] -> top
+ {day % 7 == 0 and day % 5 == 0} [Feast] -> END // => ending 35
