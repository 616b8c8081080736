// complete
-> stall
=== stall ===
- (fruit)
* [Apple] -> fruit
* [Pear] -> fruit
+ {fruit < 3} [Leave] -> END // => ending 1, dead-end 2
