VAR x = 1
TODO: a better start // warning: TODO: a better start
{(x)} // warning: Take out the brackets
var y = 2 // warning: in capitals
else: // warning: with its dash
return y // warning: starts with "~"
Return home.
} // warning: closes nothing
* // warning: it is a fallback
=== later === // warning: nothing in it yet
