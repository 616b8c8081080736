// complete
~ SEED_RANDOM(7)
The seed is sown.
~ temp first = RANDOM(1, 1000000)
~ SEED_RANDOM(7)
{RANDOM(1, 1000000) == first: -> END} // => ending 0
Different. // => unreachable
-> END
