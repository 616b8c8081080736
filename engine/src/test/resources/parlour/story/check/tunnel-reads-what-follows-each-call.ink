// complete
VAR brave = false
* [Be brave]
  ~ brave = true
* [Be shy]
- -> wait ->
{brave: -> END} // => ending 2
-> DONE // => ending 2
=== wait ===
+ [Wait] ->->
