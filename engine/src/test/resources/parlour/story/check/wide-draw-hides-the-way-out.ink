// partial
- (top)
+ [Try]
- {RANDOM(1, 1000000000) * 2 == 777776: -> END}
-> top
