// complete
* [Leave] -> END // => ending 1
* [Play]
- (again)
{RANDOM(1, 6) < 7: -> again} // => endless-loop 1
-> END
