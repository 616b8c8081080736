// complete
- (top)
* [One] -> top
* [Two] -> top
* -> END // => ending 2
