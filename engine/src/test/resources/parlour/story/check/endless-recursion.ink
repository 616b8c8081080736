// complete
* [Stop] -> END // => ending 1
* [Fall] {fall(1)} -> END
=== function fall(depth) ===
~ return fall(depth + 1) // => endless-loop 1
