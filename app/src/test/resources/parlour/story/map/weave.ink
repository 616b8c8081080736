// map: Start: It leads to “A door.”
// map: “A door.”: “Knock” leads to “Nobody comes.”
// map: “A door.”: “Wait” or “Sit” leads to The end
// map: “Nobody comes.”: It leads to The end
A door.
* [Knock] Nobody comes.
* [Wait]
* Sit
- Night falls.
-> END
