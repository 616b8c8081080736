// complete
LIST fruit = apple
LIST tools = saw
VAR bag = ()
* [Fruit]
  ~ bag = apple
* [Tools]
  ~ bag = saw
- * [Empty it]
~ bag = ()
{LIST_ALL(bag) ? saw: -> END} // => ending 2
-> DONE // => ending 2
