// complete
~ temp luck = RANDOM(0, 1)
-> fall ->
Never. // => unreachable
-> END
=== fall ===
+ [Fall] ->-> bottom
=== bottom ===
-> END // => ending 1
