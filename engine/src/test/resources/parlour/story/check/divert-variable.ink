// complete
VAR then = -> good
* [Kind]
* [Cruel]
  ~ then = -> bad
- * [Go on] -> then
=== good ===
-> END // => ending 2
=== bad ===
Alone. // => dead-end 2
