// complete
# title: The Gate // => nothing-shown, ending 0
=== gate ===
A gate.
-> END
