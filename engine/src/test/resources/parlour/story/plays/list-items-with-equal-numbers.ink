LIST Tools = rope, saw
LIST food = pie, tea
{LIST_MIN(rope + pie)} {LIST_MIN(pie + rope)} {LIST_MAX((saw, tea))} {LIST_MAX((tea, saw))}
{(rope, pie)} {(rope, pie) == (pie, rope)}
/* answers:
rope pie saw tea
pie, rope true
*/
