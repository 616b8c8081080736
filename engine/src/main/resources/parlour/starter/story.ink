# title: My Story
# author: Me

// Lines that start with two slashes are notes. Players never see them.

// An arrow sends the story to a scene.
-> gate

// A scene's name goes between equals signs. Each line with a plus is a choice.
=== gate ===
You stand at a tall iron gate. What will you do?
+ [Push it open] -> garden
+ [Climb over] -> nettles

// A tag names an ending, and says whether it is a win or a loss.
=== garden ===
The gate swings open on a secret garden.
# ending: win The Secret Garden
-> END

=== nettles ===
You land in the nettles. Ouch!
# ending: lose Stung
-> END
