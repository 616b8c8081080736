-> bridge
=== bridge
The bridge sways.
/* answers:
The bridge sways.
OUT_OF_CONTENT line 3: the story ran out of content here. Add a choice, a divert or "-> END".
*/
