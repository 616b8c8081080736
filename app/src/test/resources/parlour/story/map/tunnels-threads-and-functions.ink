// map: Start: It leads to hall
// map: hall: It goes to and comes back from clock
// map: hall: It mixes in cat
// map: hall: “Leave” leads to The end
// map: cat: “Stroke the cat” leads to hall
-> hall
== hall
The hall has {two()} doors.
-> clock ->
<- cat
+ [Leave] -> DONE
== clock
Tick.
->->
== cat
* [Stroke the cat] -> hall
- -> DONE
== function two
~ return 2
