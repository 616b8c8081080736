// complete
* [Home] -> END // => ending 1
* [Jump]
- + [Fall] // => trap 1
- (pit)
+ [Shout] -> pit
+ [Climb] -> pit
