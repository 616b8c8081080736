// complete
~ temp answer = 0
-> ask(answer) ->
{answer == 2: -> END} // => ending 2
-> DONE // => ending 2
=== ask(ref into) ===
+ [One]
  ~ into = 1
+ [Two]
  ~ into = 2
- + [Sure?] ->->
