// complete
- (fruit)
+ {fruit < 3} [Leave] -> END // => ending 1
* [Apple] -> fruit
* [Pear] -> fruit // => dead-end 2
