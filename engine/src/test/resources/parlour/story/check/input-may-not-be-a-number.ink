// partial
VAR age = 9
How old? # input: age
Last year you were {age - 1}.
-> END // => ending 0
