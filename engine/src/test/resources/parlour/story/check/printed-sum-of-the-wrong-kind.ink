// complete
VAR age = 9
* [Tell]
* [Refuse]
  ~ age = "secret"
- * [Go on] Last year you were {age - 1}. // => runtime-error 2
-> END // => ending 2
