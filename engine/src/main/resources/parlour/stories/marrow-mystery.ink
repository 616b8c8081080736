# title: The Great Marrow Mystery
# author: Parlour
# tags: mystery, puzzle, funny, logic
# language: en
# blurb: The prize marrow has vanished from the village show, and you are the detective.
# age: 8-12
# cover: art/marrow-mystery/cover.svg
# alt: A prize marrow and a magnifying glass
# farewell: Case closed. Goodbye

// This story is also an example. It shows:
//   - asking for the player's name
//   - an inventory and a notebook, each kept in a LIST
//   - a puzzle that RANDOM sets afresh each time
//   - a river crossing, made of one more LIST
//   - endings that depend on what the player found out

VAR name = "Sam"
LIST pockets = note, magnifier, torch, barn_key
LIST clues = wellingtons, left_handed, peppermint

-> show_day

=== show_day ===
It is the day of the Little Dithering Village Show, and somebody is screaming in the vegetable tent.
It is old Mr Budge. He is pointing at a large, empty cushion. "Gloria!" he cries. "My prize marrow! Gone, and the judging is at four!"
Constable Okoro is busy with the car park. She looks you up and down. "You seem to notice things," she says.
// An "input" tag stops the story here, and stores what the player types in a variable.
"What is your name?" # input: name
"Right, Detective {name}. Only four people have been in that tent today, and they are all having tea. Find the marrow, find the thief, and don't accuse anyone until you are sure."
-> green

// A choice marked + can be taken again and again. One marked * is used up.
// A test in braces hides a choice until the test is true.
=== green ===
// A sequence says the next of its lines on each visit. With a ! it then says nothing more.
{!Bunting flaps over the village green.|A brass band is tuning up, or possibly playing.|A small child goes by, stuck to a large candyfloss.|The church clock creeps towards four.}
Where will you go?
+ [The vegetable tent # key: v vegetable] -> vegetable_tent
+ [The tea tent # key: t tea] -> tea_tent
+ [The sweet stall # key: s sweet] -> sweet_stall
+ {not barn} [The river # key: r river] -> river
+ {barn} [Constable Okoro # key: c constable] -> accusation
+ [Check your pockets and notebook # key: i notebook] -> notebook -> green

// A tunnel: "-> notebook ->" comes here, and "->->" goes back to where it came from.
=== notebook ===
{not pockets: Your pockets are empty.}
{pockets ? note: You have a note in code: JU JT JO UIF CBSO.}
{pockets ? magnifier: You have a magnifying glass.}
{pockets ? torch: You have a torch.}
{pockets ? barn_key: You have the farmer's key.}
{not clues: Your notebook has no clues in it yet.}
{clues ? wellingtons: Clue: the thief wears wellingtons.}
{clues ? left_handed: Clue: the thief is left-handed.}
{clues ? peppermint: Clue: the thief eats peppermints.}
->->

=== vegetable_tent ===
The tent smells of warm grass and onions. Mr Budge is being fanned with a rhubarb leaf.
- (options) What will you do?
* [Look at the ground]
  A wheelbarrow track leads off towards the river. Beside it are deep, zigzag footprints. The thief wears <b>wellingtons</b>! You write that down.
  ~ clues += wellingtons
* [Lift the cushion]
  Underneath is a <b>note</b>, which the thief must have dropped. It says: JU JT JO UIF CBSO.
  On the back, somebody has scribbled a reminder: <i>B means A. C means B. And so on.</i>
  ~ pockets += note
* {pockets ? (note, magnifier)} [Study the note with the magnifying glass]
  Every letter is smudged, as if the writer's hand had followed the pen across the wet ink.
  "Mine does that," sniffs Mr Budge. "It happens to all of us who are <b>left-handed</b>." You write that down.
  ~ clues += left_handed
+ [Talk to Mr Budge]
  "I sang to her every night," he says. "Eleven years running I've won that cup. Nobody else has ever had so much as a look at it."
+ [Back to the green] -> green
- -> options

=== tea_tent ===
Four suspects sit at four tables, all trying to look as if they have never heard of marrows.
- (options) What will you do?
+ [Watch Major Plumtree]
  The Major has his wellingtons up on a chair. He crunches a peppermint and fills in the crossword with his right hand. "Marrows?" he barks. "Just cucumbers showing off."
+ [Watch Miss Quill]
  Miss Quill is writing postcards with her left hand, and swinging her sandals. Her breath smells of peppermint. "I only went in to admire the leeks," she says.
+ [Watch Mr Dabb]
  Mr Dabb tucks his wellingtons under the table. He signs a raffle ticket with his left hand, and offers you a peppermint. "Dreadful business," he says.
+ [Watch Doctor Rao]
  Doctor Rao is scraping her wellingtons with a spoon, which she holds in her left hand. "Is someone eating peppermints?" she asks. "I never touch them. They make me sneeze."
* [Rummage in the lost property box]
  Under three hats and somebody's teeth, you find a <b>magnifying glass</b>. Every detective needs one.
  ~ pockets += magnifier
+ [Give up the case and have some cake] -> cake
+ [Back to the green] -> green
- -> options

=== sweet_stall ===
{pockets ? torch:
    "No more goes for you," says Mrs Fudge. "You're too sharp."
    -> green
}
# IMAGE: art/marrow-mystery/tins.svg # alt: Three sweet tins on a stall
"Win a torch!" calls Mrs Fudge. "One tin holds toffees, one holds mints, and one holds a mixture. But <i>every label is wrong</i>. Take one sweet without peeping, then tell me where the mixture is."
-> tins

// There are only two ways for all three labels to be wrong, and RANDOM picks one of them.
// A "temp" is a variable that lasts only as long as its knot or stitch.
= tins
~ temp mixture_says_mints = RANDOM(1, 2) == 1
Which tin will you take a sweet from?
+ [The tin labelled TOFFEES # key: toffees]
  You pull out a mint. Hmm. This tin could be all mints, or it could be the mixture.
+ [The tin labelled MINTS # key: mints]
  You pull out a toffee. Hmm. This tin could be all toffees, or it could be the mixture.
+ [The tin labelled MIXTURE # key: mixture]
  You pull out a {mixture_says_mints:toffee|mint}. The label is wrong, so this tin must be all {mixture_says_mints:toffees|mints}. What does that leave for the other two?
+ [Back to the green] -> green
- "Now then," says Mrs Fudge. "Which tin really holds the mixture?"
+ [The one labelled TOFFEES # key: toffees]
  {not mixture_says_mints: -> prize}
+ [The one labelled MINTS # key: mints]
  {mixture_says_mints: -> prize}
- "Bad luck!" She swaps the sweets about under the table. "Every label is still wrong. Have another go."
-> tins

= prize
"Quite right!" Mrs Fudge hands you a <b>torch</b> in the shape of a carrot.
~ pockets += torch
-> green

// Who is on the far bank. Everyone else is on the village side.
LIST across = you, puppy, goose, barley

=== river ===
{pockets ? barn_key:
    You row over the river again.
    -> farm
}
# IMAGE: art/marrow-mystery/river.svg # alt: A small boat on a river, with a barn on the far bank
The wheelbarrow track ends at the river. On the far side is Hilltop Farm. On this side is Farmer Wren, with a puppy, a goose, a sack of barley and a very small boat.
"I'm wanted at the sheep judging," she says. "Get these three across for me, and you can borrow my key and search the whole farm."
"The boat takes you and one other. Don't leave the puppy alone with the goose, or the goose alone with the barley."
-> crossing

= crossing
You are on the {across ? you:farm|village} side{with_you(puppy) or with_you(goose) or with_you(barley):, with}{with_you(puppy): the puppy}{with_you(goose):{with_you(puppy):{with_you(barley):,| and}} the goose}{with_you(barley):{with_you(puppy) or with_you(goose): and} the barley}. Who goes in the boat?
+ {with_you(puppy)} [The puppy # key: p puppy]
  ~ row(puppy)
+ {with_you(goose)} [The goose # key: g goose]
  ~ row(goose)
+ {with_you(barley)} [The barley # key: b barley]
  ~ row(barley)
+ [Nobody but you # key: n nobody]
+ {not across} [Back to the green] -> green
- ~ row(you)
{
- not with_you(goose) and not with_you(puppy):
    WOOF! HONK! Behind you, the puppy is chasing the goose in circles.
- not with_you(goose) and not with_you(barley):
    Behind you, the goose has her whole head in the barley.
- across == LIST_ALL(across):
    All three are over, and nobody has been chased or eaten. "Clever!" shouts Farmer Wren, and throws you her <b>key</b>.
    ~ pockets += barn_key
    -> farm
- else:
    -> crossing
}
You sort them out, and take everyone back to the start. "Try again," says Farmer Wren. "You're allowed to bring one <i>back</i>, you know."
~ across = ()
-> crossing

// A function answers a question or does a small job, then the story carries on.
=== function with_you(passenger) ===
~ return (across ? passenger) == (across ? you)

=== function row(passenger) ===
{across ? passenger:
    ~ across -= passenger
- else:
    ~ across += passenger
}

=== farm ===
Hilltop Farm has a hundred places to hide a marrow.
{pockets ? note: You look at the note again: JU JT JO UIF CBSO. B means A, and C means B.|If only the thief had left a note. Did you search the vegetable tent properly?}
- (options) Where will you look?
+ [The mill # key: mill]
  You find flour. Now you look like a ghost.
+ [The shed # key: shed]
  You find a rake, by standing on it.
+ [The barn # key: barn]
  {pockets ? torch: -> barn}
  The key turns, but it is pitch dark inside. You will need a light. Wasn't there one to be won at the show?
+ [The well # key: well]
  "Hello?" you call. "Hello?" says the well. It knows no more than you do.
+ [Row back to the green] -> green
- -> options

=== barn ===
You unlock the barn and switch on your carrot. Something huge and stripy gleams in the straw. Gloria!
She is not even scratched. Somebody has pushed her in through the hay hatch, and tucked her up in a blanket.
* [Shake out the blanket]
  Out flutter seven green wrappers. The thief eats <b>peppermints</b>! You write that down.
  ~ clues += peppermint
* [Hurry straight back]
- You roll Gloria into the boat and row her home, very low in the water. Constable Okoro is waiting on the green.
-> green

=== accusation ===
"You found the marrow, Detective {name}," says Constable Okoro. "Now, who took her?"
+ [Major Plumtree # key: major plumtree] -> wrong("Major Plumtree", "I write with my right hand, and that note is smudged by a left")
+ [Miss Quill # key: miss quill] -> wrong("Miss Quill", "I have been in sandals all day, and those are wellington prints")
+ [Mr Dabb # key: mr dabb] -> confession
+ [Doctor Rao # key: doctor rao] -> wrong("Doctor Rao", "That blanket reeks of peppermint, and I can't go near the stuff")
+ [Not sure yet] -> green

// A knot can be given values to use, so three wrong answers share one ending.
=== wrong(suspect, alibi) ===
"Me?" says {suspect}. "{alibi}!"
The whole village looks at you. You turn the colour of the prize beetroot, and the real thief slips quietly home. # ending: lose Red as a Beetroot
-> END

=== confession ===
{clues != LIST_ALL(clues): -> lucky_guess}
You open your notebook. "The thief wears wellingtons, so it isn't Miss Quill. The thief is left-handed, so it isn't the Major. And the thief eats peppermints, so it isn't Doctor Rao."
Mr Dabb puts down his cup. "I'd have brought her back tomorrow," he whispers. "I've come second for eleven years. I only wanted to know what it felt like."
"Well, Detective {name}?" says the Constable. "What shall we do with him?"
* [Tell the judges] -> justice
* [Let him say sorry to Mr Budge himself] -> friends

=== lucky_guess ===
Mr Dabb drops his cup. "How did you know?" he gasps.
You didn't, quite. There are still gaps in your notebook, so you tap your nose and try to look wise. Gloria wins the cup, and you win a free go on the coconut shy. # ending: win A Lucky Guess
-> END

=== justice ===
Mr Dabb is sentenced to wash up every cup in the tea tent. Gloria wins first prize.
Then the judges pin one more rosette on you. It says BEST IN SHOW, with DETECTIVE added in biro. # ending: win Best in Show
-> END

=== friends ===
Mr Dabb says sorry. It takes him three tries. Mr Budge looks at him for a long time.
"You gave her a blanket," he says at last. "That was thoughtful. Do you sing to yours?"
Next summer they grow a marrow together. It takes six people to lift, and they call it {name}. # ending: win A Marrow of Your Own
-> END

=== cake ===
You have a slice of lemon cake, and then another. The case can solve itself.
It never does. But people still talk about the Great Marrow Mystery, and it really was very good cake. # ending: Tea and Cake
-> END
