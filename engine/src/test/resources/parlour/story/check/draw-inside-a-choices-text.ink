// complete
VAR side = 0
+ [Toss {toss()}]
- {side == 2: -> END} // => ending 1
-> DONE // => ending 1
=== function toss() ===
~ side = RANDOM(1, 2)
