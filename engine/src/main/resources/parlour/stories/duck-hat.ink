# title: Duck and the Red Hat
# author: Parlour
# tags: easy, animals, funny, short
# language: en
# blurb: The wind has got Duck's hat. Can you get it back? Short words for new readers.
# age: 5-7
# cover: art/duck-hat/cover.svg
# alt: A duck looks up at a red hat in the sky
# farewell: Quack! Come back soon

VAR has_a_bun = false
VAR frog_helps = false
VAR goat_helps = false

-> the_wind

=== the_wind ===
This is Duck.
Duck has a red hat.
Puff! Here comes the wind.
Up, up, up goes the hat!
+ [Run to the pond] -> the_pond
+ [Run to the shop] -> the_shop

=== the_pond ===
# IMAGE: art/duck-hat/frog.svg # alt: A frog on a leaf in the pond
Duck runs to the pond.
Is that the hat? No! It is Frog.
"I can hop," says Frog. "Can I help?"
+ [Yes, please]
  ~ frog_helps = true
  Frog hops on top of Duck.
  -> the_hill
+ [No, thank you]
  Plop! Frog hops back in.
  -> the_hill

=== the_shop ===
Duck runs to the shop.
Is that the hat? No! It is a big red bun.
"You look sad," says Pig. "Have the bun."
+ [Eat the bun]
  Yum, yum, yum.
  -> the_pond
+ [Keep the bun]
  ~ has_a_bun = true
  Duck keeps the bun.
  -> the_pond
+ [Put the bun on] -> a_new_hat

=== a_new_hat ===
Duck puts the bun on.
It is red. It fits.
It is a bit sticky.
"I like my new hat," says Duck. So do the bees.
# ending: A Bun on Top
-> END

=== the_hill ===
Duck runs up the hill.
Is that the hat? No! It is Goat.
"I am big," says Goat. "I can help. But I want a snack."
+ {has_a_bun} [Give Goat the bun]
  ~ goat_helps = true
  Munch, munch. "Hop on!" says Goat.
  -> the_tree
+ [Run on] -> the_tree

=== the_tree ===
# IMAGE: art/duck-hat/tree.svg # alt: The red hat at the top of a tall tree
Duck runs to the tree.
Is that the hat? YES! It is at the very top.
+ {frog_helps and goat_helps} [Get up on Goat] -> up_we_go
+ [Kick the tree] -> bonk
+ [Flap, flap, flap] -> the_nest

=== up_we_go ===
Duck is on Goat.
Frog is on Duck.
Hop! Frog has got the hat!
"It is my hat," says Duck. "But we can all have a go."
# ending: win A Hat for Three
-> END

=== bonk ===
Duck kicks the tree.
Down comes a nut. Bonk!
Down comes a plum. Splat!
The hat does not come down.
+ [Try again] -> the_tree
+ [Go home to bed] -> bed

=== bed ===
Duck goes home to bed.
Puff! Here comes the wind.
Down, down, down comes the hat.
It lands on Duck. Shh! Duck is asleep.
# ending: Good Night, Duck
-> END

=== the_nest ===
# IMAGE: art/duck-hat/nest.svg # alt: Three chicks sit in the red hat
Flap, flap, flap. Duck can fly!
Duck forgot.
Duck looks in the hat. One, two, three chicks look back.
"Cheep!" they say. "We like this bed."
+ [Let them keep it] -> a_kind_duck
+ [Get in too] -> four_in_a_hat

=== a_kind_duck ===
"Keep it," says Duck.
Mum Bird is glad. She gives Duck a blue feather.
Now Duck has no hat. But Duck has four new pals.
# ending: win A Kind Duck
-> END

=== four_in_a_hat ===
Duck gets in.
The hat is small. Duck is not.
Crack goes the twig! Down they all go. Wheee!
Splash! Now the hat is a boat.
# ending: win The Red Boat
-> END
