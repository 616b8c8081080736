// complete
-> pit
=== pit ===
+ [Wait] -> pit
+ [Give up]
  You sleep. # RESTART // => ending 1
  -> pit
