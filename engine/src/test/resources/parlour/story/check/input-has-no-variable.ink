// complete
Who are you? # input: nmae // => runtime-error 0
Hello. // => unreachable
-> END
