# title: My Story
# author: Me
# tags: adventure

// Lines that start with two slashes are notes. Players never see them.

// A variable remembers something.
VAR has_key = false

// An arrow sends the story to a scene.
-> gate

// A scene is called a knot. Its name goes between equals signs.
=== gate ===
You stand at a tall iron gate. What will you do?

// A choice with * can be taken once. A choice with + can be taken again.
* [Look under the mat]
  You find a little silver key.
  ~ has_key = true
  -> gate
// This choice shows only when the test in braces is true.
* {has_key} [Unlock the gate] -> garden
+ [Climb over] -> nettles

=== garden ===
// A tag names the ending, and says whether it is a win or a loss.
The gate swings open on a secret garden. # ending: win The Secret Garden
-> END

=== nettles ===
You land in the nettles. Ouch! # ending: lose Stung
-> END
