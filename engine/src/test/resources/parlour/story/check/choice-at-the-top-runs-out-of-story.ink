// complete
* [Left] -> cave
* [Right] A wall. // => loose-end 1, ending 1
=== cave ===
A cave.
-> END // => ending 1
