-> add // error: is a function
~ cave() // error: is not a function
~ ad(1, 2) // error: Did you mean "add"?
~ add(1, 2) // error: must be given a variable
-> door // error: takes 1 argument, but is given none
-> door(cave) // error: Write "-> cave"
{RANDOM(6)} // error: takes 2 arguments, but is given 1
{TURNS_SINCE(cave)} // error: TURNS_SINCE(-> cave)
=== cave ===
~ return 1 // error: only in a function
{true:
  * stay // error: must end with a divert
}
=== door(-> next) ===
-> next
=== function add(ref to, by) ===
-> cave // error: a function cannot divert
* pick // error: a function cannot offer choices
