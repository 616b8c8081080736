// map: Start: It leads to porch
// map: porch: It leads to The end: home
VAR raining = false
-> porch
== porch
{raining:
  You shake your umbrella.
}
-> home
== home
Tea.
-> END
