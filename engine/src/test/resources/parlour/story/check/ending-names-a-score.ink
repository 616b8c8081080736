// complete
~ temp score = RANDOM(1, 50)
{score > 25: -> good}
- (good) Done. # ending: win Score {score}
-> END // => ending 0
