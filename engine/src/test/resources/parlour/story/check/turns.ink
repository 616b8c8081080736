// complete
- (top)
{TURNS() >= 30: -> END} // => ending 30
+ [Wait] -> top
