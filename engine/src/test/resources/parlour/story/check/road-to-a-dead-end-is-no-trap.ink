// complete
* [Home] -> END // => ending 1
* [Out] -> out
=== out ===
* [On] -> far
=== far ===
Nothing. // => dead-end 2
