// complete
VAR lit = false
* [Light it]
  ~ lit = true
* [Leave it]
- * [Look]
~ temp view = "{lit:bright|dark}"
{view == "bright": -> END} // => ending 2
-> DONE // => ending 2
