// complete
VAR kept = false
* [Keep]
  ~ kept = true
* [Drop]
- * [Go on]
{kept:
  ~ temp coins = 1
}
~ coins = 2 // => runtime-error 2
-> END // => ending 2
