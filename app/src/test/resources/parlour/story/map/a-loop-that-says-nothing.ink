// map: Start: It leads to spin
// map: spin! Endless loop
// map: spin: It leads to spin
-> spin
== spin
-> spin
