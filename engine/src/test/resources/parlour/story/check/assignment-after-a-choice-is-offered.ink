// complete
VAR coin = 0
VAR prize = 0
~ coin = RANDOM(0, 1)
+ [Go on]
- <- offer
~ prize = coin
-> DONE
=== offer ===
+ [Open the box]
  {prize: -> END} // => ending 2
  -> DONE // => ending 2
