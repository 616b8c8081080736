// complete
VAR pet = ""
-> ask
=== ask ===
What is your pet called? # input: pet
{pet: -> END} // => ending 0
Nothing at all? // => unreachable
