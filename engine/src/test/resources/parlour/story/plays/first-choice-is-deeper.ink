* * deep
* shallow
- - skipped by the first
- End. -> last.
=== last
* \ {"[a]"} -> END
/* answers: 1 1
1: deep
2: shallow
?> deep
End.
1: [a]
?> [a]
*/
