// complete
Who are you? # input: nmae
Hello.
-> END // => ending 0
