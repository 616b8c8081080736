== bottom
Something glitters.
* [Take it] A crown! # ending: win Crowned
-> END
