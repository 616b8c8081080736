// complete
-> square
=== square ===
+ [Shop] -> shop -> square
+ [Home] -> END // => ending 1
=== shop ===
+ [Back] -> square
