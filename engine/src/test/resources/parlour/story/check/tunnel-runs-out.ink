// complete
-> nap ->
-> END // => ending 1
=== nap ===
* [Wake] ->->
* [Sleep on]
  Zzz. // => dead-end 1
