VAR name = "nobody"
VAR age = 0
Who goes there? # input: name
Hello, <b>{name}</b>. How old are you? # input: age
Next year you will be {age + 1}.
-> END

/* transcript
Who goes there?
>
INVALID ENTRY
Who goes there?
> <i>Zoë</i> {x}
Hello, <i>Zoë</i> {x}. How old are you?
> 9
Next year you will be 10.
THE END
Would you like to play again? (y/n)
> :undo
Hello, <i>Zoë</i> {x}. How old are you?
> :restart
Who goes there?
*/
