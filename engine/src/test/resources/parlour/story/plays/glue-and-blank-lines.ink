One <>
~ temp x = 0
two
{x:a} {x:b}
Three {quiet()} and {loud()}.
{x:a} {x:b}
=== function quiet()
=== function loud()

  four

/* answers:
One two

Three and four.
*/
