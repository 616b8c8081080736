// complete
You roll.
- (again)
{RANDOM(1, 6) < 6: -> again}
-> END // => ending 0
