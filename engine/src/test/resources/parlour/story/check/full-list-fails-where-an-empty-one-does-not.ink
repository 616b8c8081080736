// complete
LIST pocket = coin
VAR way = -> door
* [Leave it]
* [Take the coin]
  ~ pocket += coin
-
* [Walk]
- (door) A door{pocket && way: opens}. // => runtime-error 2
-> END // => ending 2
