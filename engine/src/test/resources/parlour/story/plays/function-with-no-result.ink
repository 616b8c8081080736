{1 + f()}
=== function f()
~ return
/* answers:
ERROR line 1: "+" cannot be used on a number and nothing (did a function forget to return a value?).
*/
