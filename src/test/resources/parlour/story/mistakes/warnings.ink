VAR x = 1
TODO: a better start // warning: TODO: a better start
{(x)} // warning: Take out the brackets
} // warning: closes nothing
* // warning: it is a fallback
=== later === // warning: nothing in it yet
