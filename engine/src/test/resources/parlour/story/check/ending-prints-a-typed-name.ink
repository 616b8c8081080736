// complete
VAR name = ""
Who are you? # input: name
Well done. # ending: win Queen {name}
-> END // => ending 0
