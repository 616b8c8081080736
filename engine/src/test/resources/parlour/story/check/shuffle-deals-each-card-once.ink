// complete
VAR aces = 0
- (top)
{shuffle:
- ~ aces++
- King.
- Queen.
}
{aces > 1: Cheat!} // => unreachable
{top == 3: -> END} // => ending 2
+ [Deal] -> top
