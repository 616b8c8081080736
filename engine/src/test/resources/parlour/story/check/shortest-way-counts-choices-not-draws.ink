// complete
+ [Short but lucky]
  {RANDOM(0, 1): {RANDOM(0, 1): {RANDOM(0, 1): -> gate}}}
  -> DONE // => ending 1
+ [Long]
  + + [On] -> gate
=== gate ===
+ [Enter] -> END // => ending 2
