// complete
VAR key = false
-> hall
=== hall ===
+ [Door # {not key:UNCLICKABLE}] -> END // => ending 2
* [Search]
  ~ key = true
  -> hall
+ [Cellar] -> cellar
=== cellar ===
+ [Hatch # UNCLICKABLE] -> END // => dead-end 1
