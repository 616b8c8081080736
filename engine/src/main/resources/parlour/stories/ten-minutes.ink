# title: Ten Minutes of Earth
# author: Parlour
# tags: space, friendship, feelings
# language: en
# blurb: Three children on a ship to Saturn, and only one call home. There are no puzzles here, only people.
# age: 9-13
# cover: art/ten-minutes/cover.svg
# alt: A small ship on its way to Saturn, with the Earth a blue dot behind it
# farewell: Over and out. Goodbye

// This story is also an example. Nothing in it is locked or hidden: it remembers how you have treated two people, and
// they answer in kind. Choices that rejoin at a dash are called a weave.

VAR juno = 0 // How far your best friend trusts you.
VAR tam = 0 // How far the new boy does.
VAR promised = false
VAR knows_why = false
VAR told_on_juno = false

-> breakfast

=== breakfast ===
There are three children on the <i>Long Way Round</i>, and tonight it passes the last relay before Saturn. After that, there will be no word from home for a year.
The relay has ten minutes to spare for the school. Captain Osei has drawn a name out of a helmet, and the name is yours.
Ten whole minutes of your grandad, who taught you to whistle and who always says that he is "not so bad, considering."
Your best friend Juno stirs her porridge until it floats off the spoon. "Lucky you," she says. Tam, who came aboard at Mars and has hardly spoken since, gets up and leaves.
* "I'm sorry, Juno. I know you wanted it."
  ~ juno++
  "It was a fair draw," she says. "I'm allowed to hate it, though." She steals your toast, which is a good sign.
* "It was a fair draw."
  "I never said it wasn't," says Juno, and goes on not saying it for the rest of breakfast.
* [Go after Tam]
  ~ tam++
  You catch him up at the ladder, and then can't think what to say. "You left your porridge," you tell him.
  "It's on the ceiling," he says. "It'll keep." It is the longest talk that you have ever had.
- -> garden

=== garden ===
# IMAGE: art/ten-minutes/garden.svg # alt: Bean plants under a round window full of stars, and a pot with a broken stem
After lessons you go to water the beans. Juno is in the garden before you, on her knees, trying to mend something with sticky tape.
It is Tam's lemon tree. He grew it from a pip, and carried it aboard in a sock. It is snapped clean in two.
"I only kicked the wall," she whispers. "I was cross about the call, and I forgot that you bounce. Don't tell him. Promise."
* "I promise."
  ~ promised = true
  ~ juno++
  She hugs you so hard that you both drift into the tomatoes. The promise sits in your stomach like a cold spoon.
* "You have to tell him. But I'll come with you."
  ~ juno += 2
  "I can't," she says. And then, "Not yet." And then, "Would you really?"
* "How could you be so stupid?"
  ~ juno--
  Her face shuts like an airlock. "Thanks," she says. "I hadn't thought of that."
- -> window

=== window ===
You find Tam by the back window, the only one from which you can still see the Earth. He has the two halves of the tree in his lap.
{tam > 0: He moves up a little, to make room.|He doesn't look round.}
* [Sit down, and say nothing]
  ~ tam++
  You watch the blue dot together for eleven minutes. It is surprisingly hard work.
* "Who gave you the pip?"
  ~ tam++
  He looks at you as if nobody has asked him a question for months. Perhaps nobody has.
* "It's only a plant. You can have one of my beans."
  ~ tam--
  "Only a plant," he agrees, politely.
-
{ tam > 0:
  ~ knows_why = true
  "It's from my mum's kitchen," he says. "She had to stay, and I had to come with Dad. I was so angry that I wouldn't say goodbye. I thought I'd show her the tree, if I won the call. Then I wouldn't have to find the words."
}
He turns the pieces over. "Do you know who did it?"
* "It was Juno."
  ~ told_on_juno = true
  ~ juno -= 2
  {promised: So that is how long your promises last: about half an hour.}
  He nods. Down the corridor, somebody who had been standing very still goes quietly away.
* "Yes. But it has to be them who tells you."
  ~ tam++
  He thinks about that. "All right," he says. "That's better than pretending."
* "No idea."
  ~ tam -= 2
  There is a bit of sticky tape on your sleeve. You both look at it.
* "It was me."
  -> blame
- -> supper

=== blame ===
You hadn't planned to say it. Tam gazes at you for a long moment.
"You water everything twice," he says. "You say sorry to the weeds. It wasn't you." He almost smiles. "It must be somebody that you like a lot."
~ juno++
-> supper

=== supper ===
{
- juno >= 2:
  At supper, Juno stands up so fast that she hits the ceiling, and says it from there. "It was me. I was in a temper. It wasn't on purpose, but it was me."
  "I know," says Tam. "You used the tape with your name on." But he reaches up and pulls her down by the ankle, and she sits next to him.
- told_on_juno:
  At supper, Juno takes her tray to the far end of the table. Tam takes his to the other. It is not a big table, and you have never felt so far from anyone.
- else:
  At supper, Juno is loud and funny and eats nothing. Tam says that the tree doesn't matter. Nobody looks at anybody.
}
* {juno < 2} [Go and sit by Juno]
  ~ juno++
  "I did it badly," you say. "Today, I mean. All of it."
  "So did I," she says, to her peas. But her elbow stays touching yours.
* {juno >= 2} [Tell them what Grandad does with broken branches]
  ~ tam++
  He stands them in water, and swears at them kindly, and about one in three grows roots. Tam fetches a cup.
* [Eat your peas]
  There are forty-one of them.
- -> radio_room

=== radio_room ===
# IMAGE: art/ten-minutes/radio.svg # alt: A radio desk with one empty chair and a clock that says ten minutes
At eight o'clock the radio room smells of warm dust. The Earth is too far off for talking to and fro, so you will speak, and the answer will come while you sleep.
"Ten minutes," says Captain Osei. "They're yours, and nobody will think the worse of you for using them. I mean that."
Two shadows are waiting in the corridor, pretending to read the fire drill.
* [Call Grandad, for all ten minutes] -> grandad
* [Give the call to Tam] -> give
* [Ask them both in] -> share

=== grandad ===
You tell him everything: the porridge, the tree, and what you said, and what you wish that you had said. You use the last ten seconds to whistle.
His answer is there in the morning. "Not so bad, considering," he says. "Now, it sounds to me as if you've got two people there, and a year with nothing to do but get it right."
{knows_why: You think of a kitchen with a lemon in it, where no message came. You will help him write one, for when the year is up. It will be very long by then, and it will have the words in.|You play it four times. Then you go and knock on two doors.}
# ending: Not So Bad, Considering
-> END

=== give ===
{tam <= 0: -> refused}
Tam goes in with half a lemon tree in each hand. For a whole minute, you hear nothing. Then you hear him say, "Mum," and the captain softly shuts the door.
It hurts more than you expected. Being kind doesn't stop you from missing people.
{juno >= 1: Juno says nothing clever at all. She just stays.}
In the morning there are two messages. One is for Tam. The other is from a woman that you have never met, who has rung up every old man of the right name until she found yours. You can hear him behind her, whistling.
# ending: win The Long Way Round
-> END

=== refused ===
"No, thank you," says Tam. "You don't even know me. You just want to feel better."
It stings, because it is partly true.
* "You're right. I'd like to know you, though."
  ~ tam++
  He studies the fire drill. "Five minutes, then," he says. "And you have the rest."
  -> halves
* [Call Grandad after all] -> grandad

=== halves ===
Five minutes is not enough. You both talk so fast that the captain has to tell you to breathe.
Afterwards you sit by the back window, not friends yet, but two people who know what the other one's voice sounds like when it wobbles. It is a long way to Saturn. It may be long enough.
# ending: A Start
-> END

=== share ===
{ juno < 1 or tam < 1:
  {juno < 1: Juno says that she is busy.} {tam < 1: Tam says that he wouldn't want to be in the way.} You can't make people come in, it turns out. You can only leave the door open.
  So you leave it open, and you use seven minutes, and then you say, loudly, that there are three left and that you are going to look for your socks.
  You take a long time over the socks. When you come back, the clock says zero, and the chair is warm.
  # ending: An Open Door
  -> END
}
Three minutes and twenty seconds each. Juno works it out, and then spends hers making her baby brother laugh. You tell Grandad that you have two friends, and hold them up to the camera.
Tam goes last. He gets as far as "Mum, I," and sticks. Twenty seconds tick away.
"He's sorry, and he grew you a tree," says Juno, "and I broke it."
"And he misses you," you say.
"Yes," says Tam. "That. All of that." And then he finds that he can say the rest.
# ending: win Three Minutes Twenty
-> END
