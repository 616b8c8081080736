// partial
{RANDOM(1, 1000000000) == 123456: -> END} // => ending 0
-> DONE // => ending 0
