// complete
VAR age = 9
How old? # input: age
Last year you were {age - 1}. // => runtime-error 0
-> END // => ending 0
