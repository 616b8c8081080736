// map: Start: It leads to hall
// map: hall: “Cellar” leads to cellar
// map: hall: “Maze” leads to maze
// map: hall: “Home” leads to The end
// map: hall: “Fly” is never offered, but would lead to attic
// map: cellar! Dead end
// map: maze! Trap
// map: maze: “On” leads to maze
// map: attic! Never reached
// map: attic: It leads to hall
VAR wings = false
-> hall
== hall
A hall.
+ [Cellar] -> cellar
+ [Maze] -> maze
+ [Home] -> END
+ {wings} [Fly] -> attic
== cellar
It is dark.
== maze
Hedges.
+ [On] -> maze
== attic
Dust.
-> hall
