- (top)
+ \ {first|second|third|fourth} try[?]!
  -> top
/* answers: 1 1
1: first try?
?> second try!

1: third try?
?> fourth try!

1: fourth try?
?>
*/
