// complete
VAR score = 0
- (top) Score: {score * 10}, after {TURNS()} turns and {top} visits.
+ [Again]
  ~ score += RANDOM(1, 1000000)
  -> top
+ [Stop] -> END // => ending 1
