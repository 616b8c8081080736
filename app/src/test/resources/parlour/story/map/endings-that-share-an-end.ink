// map: Start: It leads to “Pick.”
// map: “Pick.”: “Left” leads to You win: Gold
// map: “Pick.”: “Right” leads to Game over: Mud
Pick.
* [Left] Gold! # ending: win Gold
* [Right] Mud. # ending: lose Mud
- -> END
