# farewell: Cheerio
A fork in the path.
Which way?
* [Left # key: l left] Mud. # ending: lose Stuck
  -> END
* [Straight on] Home. # ending: win
  -> END

/* transcript
A fork in the path.
Which way?
  1  Left (l)
  2  Straight on
> up
INCORRECT ENTRY
Which way?
  1  Left (l)
  2  Straight on
>
INVALID ENTRY
Which way?
  1  Left (l)
  2  Straight on
> :undo
There is nothing to undo yet.
Which way?
  1  Left (l)
  2  Straight on
> LEFT
Mud.
GAME OVER: Stuck
Would you like to play again? (y/n)
> maybe
INCORRECT ENTRY
Would you like to play again? (y/n)
> :undo
A fork in the path.
Which way?
  1  Left (l)
  2  Straight on
> straight  on
Home.
YOU WIN
Would you like to play again? (y/n)
> no
Cheerio
*/
