// map: Start: It leads to “Off we go.”
// map: “Off we go.”: It leads to The end: Sea
VAR next = -> sea
Off we go.
-> next
== sea
Waves. # ending: Sea
-> END
