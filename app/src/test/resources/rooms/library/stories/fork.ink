# title: The Fork
VAR pet = "Rex"
The path forks.
* [Go left] -> left
* [Go right] -> right

=== left ===
A dog is here. What will you call it? # input: pet
{pet} wags.
* [Walk home]
  You are home. # ending: win Home
  -> END

=== right ===
You fall in a bog. # ending: lose Bog
-> END
