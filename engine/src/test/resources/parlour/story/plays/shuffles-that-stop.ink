- (top) {shuffle once: a|a}/{shuffle stopping: b|b|c}/{~d}
{top < 4: -> top}
/* answers:
a/b/d
a/ b/d
/c/d
/c/d
*/
