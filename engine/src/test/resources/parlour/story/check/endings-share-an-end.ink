// complete
* Gold! # ending: win Rich
* Mud. # ending: lose Poor
- {RANDOM(0, 1): -> bow}
-> bow
=== bow ===
-> END // => ending 1, ending 1
