// complete
VAR pile = 0
- (top)
~ pile += 1000000000
{pile < 0: -> END} // => ending 2
+ [More] -> top
