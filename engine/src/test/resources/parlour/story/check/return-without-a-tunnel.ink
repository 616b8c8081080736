// complete
* [Properly] -> cave -> END // => ending 1
* [Carelessly] -> cave
=== cave ===
->-> // => runtime-error 1
