// complete
~ SEED_RANDOM(7)
~ temp first = RANDOM(1, 1000000)
~ SEED_RANDOM(7)
* [Waste one] {RANDOM(1, 9)}
* [Keep it]
- * [Roll]
{RANDOM(1, 1000000) == first: -> END} // => ending 2
-> DONE // => ending 2
