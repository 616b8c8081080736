// complete
VAR fate = "lose Lost"
* [Map]
  ~ fate = "win Home"
* [Guess]
-
* [Walk] # ending: {fate}
  -> END // => ending 2, ending 2
