VAR friend = Sam // error: write "Sam" with the quotes
-> grannys_house
=== grannys_house ===
Hello. -> END
=== granny's_shed === // error: cannot have an apostrophe
* (Go in) -> END // error: go in square ones
Spades. -> END
