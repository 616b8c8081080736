// complete
-> hall
=== hall ===
+ [Ring] -> bell
+ [Wait] -> hall
+ {rung(-> bell, 3)} [Enter] -> END // => ending 5
=== bell ===
-> hall
=== function rung(-> what, ago) ===
~ return TURNS_SINCE(what) == ago
