// complete
VAR marks = 0
~ marks = RANDOM(1, 3)
* [Paris] Yes. # ending: win {marks} marks
* [Lyon] No. # ending: lose {marks} marks
* [Pass] Oh. # ending: {marks > 1: Shy|Silent}
- -> END // => ending 1, ending 1, ending 1, ending 1
