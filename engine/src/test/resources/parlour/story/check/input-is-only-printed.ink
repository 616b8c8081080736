// complete
VAR name = "Sam"
Who are you? # input: name
~ temp greeting = "Hello, " + name
* [Wave] {greeting} -> END // => ending 1
