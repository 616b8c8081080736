VAR name = 'Ann' // error: straight double quotes
VAR pet = "cat” // error: curly quote
VAR age // error: a first value
VAR big = 99999999999 // error: too large
Hello {name // error: never closed
{age = 3: three} // error: To compare two values, write "=="
{age: a|b|c} // error: one or two parts
Tea | cake // error: To show a bar
{if age > 3: old} // error: needs no "if"
{age > 2 // error: or a ":" after a condition
  old
}
* [Go on // error: "]"
* {a|b} c // error: hold its condition
- (two words) // error: hold a label
-> dark cave // error: cannot have spaces
-> // error: the name of a knot
-> END # ending: win // error: a tag cannot follow a divert
~ age // error: must set a variable
{age = 1: // error: To compare two values
  one
}
{age: // error: only "- else:" may follow
  one
- age > 2: two
}
{age > 1: // error: never closed
  More.
=== dark cave === // error: cannot have spaces
{pet} {big} {nothing} // error: no variable called "nothing"
