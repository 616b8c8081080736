LIST seen = first, second
-> doors
=== doors ===
Pick a door.
* [A door]
  ~ seen += first
  -> note ->
* [A door]
  ~ seen += second
  -> note ->
* -> END
- -> doors
=== note ===
You have seen: {seen}.
->->

/* transcript
Pick a door.
  1  A door
  2  A door
> a door
INCORRECT ENTRY
Pick a door.
  1  A door
  2  A door
> 2
You have seen: second.
Pick a door.
  1  A door
> 1
You have seen: first, second.
Pick a door.
THE END
Would you like to play again? (y/n)
*/
