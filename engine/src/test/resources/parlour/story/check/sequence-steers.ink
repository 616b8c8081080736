// complete
- (top)
+ [Knock]
- {Nothing.|Nothing yet.|-> END} // => ending 3
-> top
