VAR eggs = 0
{ eggs == 0:​ // error: invisible character (U+200B) at column 13
  The nest is empty.
}
~ eggs⁠ = 1 // error: U+2060
-> nest‎ // error: U+200E
​* [Look] // warning: U+200B
=== nest
A family 👨‍👧 {eggs +} // error: expected a value
-> END
