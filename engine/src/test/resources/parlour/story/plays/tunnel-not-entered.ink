-> side
=== side
->->
/* answers:
ERROR line 3: "->->" leaves a tunnel, but the story is not in one. Enter a tunnel with two arrows: "-> name ->".
*/
