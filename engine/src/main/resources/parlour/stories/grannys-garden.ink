# title: Granny's Garden
# author: Parlour, after the 1983 BBC Micro classic
# tags: adventure, puzzle, magic, short
# language: en
# blurb: A witch has carried Granny off. Follow the clues and bring her home for tea.
# age: 6-10
# cover: art/grannys-garden/cover.svg
# alt: A witch flies over a cottage and its runner beans
# look: terminal
# pace: 2
# farewell: Granny hopes to see you back soon. Goodbye

// One knot for each scene. Every choice has a fair clue in the lines before it.
// A "key" tag lists the words that a player may type in place of the choice's number.

-> garden

=== garden ===
Granny's garden is very quiet this morning.
Her tea is still warm, and one slipper lies among the runner beans.
High above the chimney, something cackles. The wicked witch has kidnapped Granny!
Will you rescue her?
* [Yes # key: y yes] -> crossroads
* [No # key: n no] -> stay_at_home

=== stay_at_home ===
You water the beans and put the slipper by the fire.
Somebody has to keep the teapot warm. Perhaps you will feel braver tomorrow. # ending: Another Day
-> END

=== crossroads ===
# IMAGE: art/grannys-garden/crossroads.svg # alt: A robin on a signpost that points left and right
You follow a trail of Granny's knitting wool to a crossroads in the wood.
From the left comes a snore. From the right comes a smell of old socks.
"Both ways lead to the witch," says a robin, "for those who stop and think."
Which way will you go?
* [Left # key: l left] -> bears_den
* [Right # key: r right] -> monsters_den

=== bears_den ===
# IMAGE: art/grannys-garden/bear.svg # alt: A bear asleep beside his honey pot
You are in a bear's den. The bear is fast asleep.
A door slams in the wind. A saucepan falls off the shelf. He snores on.
But when one small bee lands on his honey pot, he opens an eye and growls.
What will you do?
* [Take the honey] -> honey
* [Tiptoe past the sleeping bear] -> dungeon

=== honey ===
You put one finger on the lid. "MINE," says the bear.
He tucks you under his arm like a teddy, and goes back to sleep until spring. # ending: lose Sticky Fingers
-> END

=== monsters_den ===
You are in a monster's den, and the door has locked behind you.
The monster is washing his socks. He is as wide as a wardrobe, and his huge ears hear every squeak.
There is a small window, wide open. There is a big window, shut tight, with very rusty hinges.
Which way will you climb out?
* [The small open window] -> dungeon
* [The big shut window] -> big_window

=== big_window ===
SQUEEEAK go the rusty hinges. Round swing the huge ears.
"A helper!" says the monster. He has nine hundred socks, and you must find all the pairs. # ending: lose Odd Socks
-> END

=== dungeon ===
Out you slip, and down a long, dark slide. Bump! This is the witch's dungeon.
"Is that you, dear?" calls Granny. Two tunnels lead to her cage.
In one lies a sleeping snake. Its sign says: WELL FED. WAKES AT THE SOFTEST STEP.
In the other lies a tiger. Its sign says: NOT FED FOR THREE YEARS.
"Think it through," calls Granny. "How lively would <i>you</i> be?"
Which will you creep past?
* [The sleeping snake] -> snake
* [The tiger] -> rescue

=== snake ===
You take the softest step that you have ever taken. The snake wakes up.
It winds round you like a long, cold scarf, and hisses for the witch. # ending: lose All Wrapped Up
-> END

=== rescue ===
After three years with no dinner, the poor tiger is too weak to lift a whisker.
You step over him and unbolt the cage. "I knew you would come," says Granny.
She wheels the tiger home in the witch's own barrow, and feeds him eleven scones.
He guards the runner beans now, and the witch has never dared come back. # ending: win Home for Tea
-> END
