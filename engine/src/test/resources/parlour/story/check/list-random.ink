// complete
LIST cups = red, green, blue
~ temp cup = LIST_RANDOM(LIST_ALL(cups))
* [Drink]
- {cup != blue: -> END} // => ending 1
Poison. -> lost
=== lost ===
Gone. // => dead-end 1
