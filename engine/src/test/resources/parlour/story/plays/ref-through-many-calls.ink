VAR total = 0
~ temp mine = 1
~ twice(mine)
~ twice(total)
{mine} {total} {fallback(2)}
EXTERNAL fallback(n)
=== function twice(ref n)
~ add(n, 10)
~ add(n, 10)
=== function add(ref n, by)
~ n += by
=== function fallback(n)
~ return n * 2
/* answers:
21 20 4
*/
