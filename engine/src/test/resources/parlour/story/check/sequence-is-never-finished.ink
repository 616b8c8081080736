// complete
- (top)
{stopping:
- First.
- Second.
- Third. // => unreachable
}
* [Again] -> top
+ [Stop] -> END // => ending 1
