# title: Lost Property
# author: Parlour
# tags: spooky, school, friendship
# language: en
# blurb: You go back into school after dark to fetch your coat. Something else is wearing it.
# age: 8-11
# cover: art/lost-property/cover.svg
# alt: A dark school under the moon, with one window lit
# farewell: Have you got everything? Goodbye

VAR name = "you"
VAR courage = 0
VAR has_the_torch = false
VAR has_the_mitten = false
VAR read_the_book = false

-> the_gate

=== the_gate ===
You are halfway home from the winter concert when you notice how cold you are. You have left your coat at school.
"Be quick," says Dad, at the gate. "The side door's still open. It has got your name in it, hasn't it?"
It has. What does the label say? # input: name
The side door sighs shut behind you.
-> the_corridor

=== the_corridor ===
# IMAGE: art/lost-property/corridor.svg # alt: A row of empty pegs, and small footprints leading into the dark
School is a different shape in the dark. The corridor is longer. The paper snowmen on the wall all seem to have just stopped talking.
Your peg is empty.
On the floor beneath it is a line of wet footprints. The left foot is a wellington. The right foot is a ballet shoe.
+ [Follow the footprints]
  ~ courage += 1
  -> the_hall
+ [Look for the caretaker] -> the_caretakers_room
+ [You don't really need a coat] -> a_cold_walk

=== a_cold_walk ===
"No luck," you tell Dad, and he lends you his scarf.
Next morning, your coat is back on its peg. It is buttoned to the neck, and it is still warm.
# ending: Still Warm
-> END

=== the_caretakers_room === // The caretaker's room
The caretaker is out, locking the far gates. His radio is whispering to itself.
On the table are a torch and a fat red book marked LOST PROPERTY. There is a note stuck to the cover: "Always count the box BEFORE dark."
+ {not has_the_torch} [Borrow the torch]
  ~ has_the_torch = true
  It gives a small, yellow, worried sort of light. It is much better than nothing.
  -> what_next
+ {not read_the_book} [Read the book] -> the_red_book
+ [Go after the footprints] -> the_hall

=== what_next === // What next?
+ {not read_the_book} [Read the book] -> the_red_book
+ {not has_the_torch} [Borrow the torch]
  ~ has_the_torch = true
  You click it on. The shadows step back a little.
  -> what_next
+ [Go after the footprints] -> the_hall

=== the_red_book ===
~ read_the_book = true
~ courage += 1
The book goes back sixty years. Nearly every line has a tick beside it, and the word CLAIMED.
The very first line has no tick. It says: "One blue mitten. Its partner is thought to be in the hall. Keeps getting out of the box to look."
-> what_next

=== the_hall ===
The hall is full of empty chairs, all facing the stage. The footprints go up and down every row, the way you walk when you are searching for something.
Plink, says the piano.
There is nobody at the piano.
+ [Say "Hello?"]
  ~ courage += 1
  "Lo," says the hall. And then, a good while after the echo has finished, something else says it too.
  -> the_piano
+ [Creep up to the piano] -> the_piano
+ [Hide behind the curtain] -> the_curtain

=== the_curtain ===
You slip behind the stage curtain and keep perfectly still. It is a very good hiding place.
Something beside you thinks so too.
It smells of old plimsolls. It pats your sleeve, softly, as far as your hand. Then it sighs, and shuffles away. Squelch, tap. Squelch, tap.
+ [Go after it]
  ~ courage += 1
  -> the_cupboard
+ [Look at the piano first] -> the_piano
+ [RUN] -> run

=== the_piano ===
The lid is up. Somebody has been trying to reach down the back, and has left behind a long thread of blue wool.
{has_the_torch: You shine the torch into the gap. Far down, in sixty years of dust, lies something small and blue.}
{not has_the_torch: The gap is as black as a well. Anything at all could be down there.}
+ {has_the_torch} [Hook it out with a recorder] -> the_mitten
+ {not has_the_torch} [Put your arm in anyway]
  ~ courage += 1
  Cobweb. Cobweb. Something with legs, which leaves. And then something soft, which holds your finger.
  -> the_mitten
+ [Leave it, and follow the footprints] -> the_cupboard

=== the_mitten ===
~ has_the_mitten = true
It is a mitten, small enough for an infant. You put it in your pocket. You are almost sure that it snuggles.
-> the_cupboard

=== the_cupboard ===
# IMAGE: art/lost-property/creature.svg # alt: A tall figure made of jumpers and scarves, with goggles for eyes and one blue mitten
The footprints end at the cupboard under the stairs. The door opens by itself, a little at a time.
It is as tall as a teacher. It is made of jumpers. Its neck is eleven scarves, its eyes are swimming goggles, and at the end of one long, long arm there is a single blue mitten.
It is wearing your coat.
It peers down at the label. "I am {name}," it says, in a voice like a zip. "It says so. Somebody is waiting for {name}. I saw him, at the gate."
+ {has_the_mitten} [Hold out the mitten] -> a_pair
+ {courage >= 2} [Ask what it wants] -> what_it_wants
+ [Grab your coat] -> tug_of_war
+ [RUN] -> run

=== what_it_wants ===
Your voice comes out very small, but it comes out.
The goggles mist up. "Every day at three," it says, "all the doors open, and everybody is fetched. I get ready every time."
{read_the_book: You think of the first line in the red book, with no tick beside it.}
+ {has_the_mitten} [Hold out the mitten] -> a_pair
+ [Say "I've come to fetch you."] -> claimed
+ [Let it keep the coat] -> a_visitor

=== tug_of_war ===
You seize a sleeve and pull. It pulls back. There is a long, woolly, ripping sound, and the whole thing comes down on top of you.
When Dad finds you, you are sitting in a heap of ordinary old clothes, holding your coat.
But that night you wake, and hear something small climbing the stairs. It is wearing one mitten, and it only wants to borrow a sock. It comes back for another every week. You never have a pair again.
# ending: lose Odd Socks for Ever
-> END

=== run ===
You run. You have never run in the corridor before, and it turns out to be an excellent place for it.
But something with much longer legs gets to the side door first. Through the glass you see it trot across the playground in your coat, and take Dad's hand.
"You've grown," says Dad.
He gets as far as the chip shop before he notices. You are never going to let him forget it.
# ending: lose The Wrong Child
-> END

=== a_pair ===
# IMAGE: art/lost-property/mittens.svg # alt: Two blue mittens side by side on a heap of clothes
It goes quite still. Then, very slowly, the long arm comes down, and the two mittens touch.
"Oh," it says. "There you are."
The scarves unwind. The jumpers slide to the floor, one after another, like people getting into bed. Your coat lands on top, neatly folded, and on the coat lie two blue mittens, holding hands.
{read_the_book: On your way out, you stop at the red book and give the first line a tick.}
# ending: win A Pair at Last
-> END

=== claimed ===
"Me?" it says. "Which bit?"
"All of it," you say.
Dad looks at the enormous armful of clothes. "Are you sure that all this is yours?"
"It is now," you say, and a sleeve gives you a squeeze. It lives in your wardrobe these days. No other monster dares come near the place.
# ending: win Claimed
-> END

=== a_visitor ===
"You can't have my dad," you say. "But you can keep the coat. And I'll come and say goodbye to you, every day at three."
It thinks about this for a long time. Then it unwinds the best of its scarves, and wraps it round you twice.
You keep your promise. People wonder why you wave to a cupboard. They never look back in time to see it wave too.
# ending: Every Day at Three
-> END
