VAR score = 0
VAR score = 1 // error: already used for a variable at names.ink:1
CONST MOST = 3
CONST MOST = 4 // error: already has a different value
VAR sum = 1 + 2 // error: Set it afterwards
VAR lit = True // error: Did you mean "true"?
VAR RANDOM = 1 // error: one of ink's own words
VAR who = Barnaby // error: write "Barnaby" with the quotes
LIST tools = rope, saw
LIST past = saw, went
-> dungon // error: Did you mean "dungeon"?
-> end // error: Did you mean "END"?
-> cell // error: Did you mean "dungeon.cell"?
{scroe} // error: Did you mean "score"?
{saw} // error: Write "tools.saw" or "past.saw"
{(rope, lamp)} // error: no LIST has an item called "lamp"
~ gold = 1 // error: VAR gold = 0
~ MOST = 1 // error: is a constant
=== dungeon ===
~ temp keys = 1
~ temp keys = 2 // error: leave out "temp"
- (door)
- (door) // error: already used for a label
= cell
{keys} // error: cannot be seen from its stitches
=== dungeon === // error: already used for a knot at names.ink:19
-> END
