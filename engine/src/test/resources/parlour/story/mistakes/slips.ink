VAR gold = 0
var silver = 0 // warning: in capitals
gold = gold + 1 // warning: start it with "~"
include cave.ink // warning: INCLUDE in capitals
temp coins = 1 // warning: starts with "~"
gold += 1 // warning: start it with "~"
• [Go in] -> cave // warning: a choice starts with "*"
2. [Go in] -> cave // warning: a choice starts with "*"
- [Go in] -> cave // warning: A dash brings choices back together
=> cave // warning: write "-> cave"
You go in. - > cave // warning: write "-> cave"
à END // warning: write "-> END"
Rich! # ending win Rich // warning: "# ending: …"
How much? # input gold // warning: "# input: …"
* [Left] # key: l // warning: inside the choice's brackets
* [Go in] à cave // warning: write "-> cave"

// None of these is a slip.
- gold = {gold}
gold = {gold}
E = mc2
• Milk
1. Open the door.
- [He coughs.]
Rain => puddles
Aller à cave
The sun sets. # ending credits
* [Right # key: r] -> cave

=== cave ===
-> END
