tea
{pot()}pot
=== function pot()
<> <>
/* answers:
teapot
*/
