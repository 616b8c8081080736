# title: The Light on Gull Rock
# author: Parlour
# tags: adventure, puzzle, sea, numbers
# language: en
# blurb: A storm is coming and the lighthouse is dark. Can you light the lamp in time?
# age: 8-12
# cover: art/gull-rock/cover.svg
# alt: A lighthouse shines on a ferry in a stormy sea
# farewell: Mind the steps on your way down. Goodbye

// This story is also an example. It shows:
//   - a house to wander round, with the stairs as its hub
//   - an inventory, kept in a LIST
//   - a lock that remembers the order of its buttons
//   - a measuring puzzle, made of two numbers and a function
//   - a tunnel, for text that several scenes share

// Everything you can carry. "bag += spoon" picks one up, and "bag ? spoon" asks whether you have it.
LIST bag = spoon, shiny_spoon, duster, boathook, matches, oil, prism, cat

-> storm

=== storm ===
You are spending half term with Aunt Bea, who keeps the old lighthouse on Gull Rock.
On Tuesday evening, three things happen. A storm blows in. The great lamp goes out. And Aunt Bea, running to see why, trips over a lobster pot.
"It's only a sprain," she says, with her foot in the washing-up bowl. "But the ferry <i>Marigold</i> is out there with forty people and a brass band aboard, and she can't find the harbour without our light."
She counts on her fingers. "You'll need <b>matches</b>, from my sea chest. You'll need exactly four pints of <b>oil</b>. And you'll need the glass <b>prism</b>, which has gone missing again."
What do you say?
* "Leave it to me."
  "That's the spirit," says Aunt Bea.
* "What if I get it wrong?"
  "Then you'll stop, and think, and try another way," says Aunt Bea. "That's all that keepers ever do."
- -> stairs

// A choice marked + can be taken again and again. One marked * is used up.
=== stairs ===
// The more you have found, the worse the storm gets. The ^ picks out what is in both lists.
{LIST_COUNT(bag ^ (matches, oil, prism)):
- 0: The stairs wind through the lighthouse like the inside of a shell.
- 1: Thunder grumbles, far out at sea.
- 2: Rain rattles on the little round windows.
- else: Somewhere in the dark, a ship's horn hoots. You have all that the lamp needs. Hurry!
}
Where will you go?
+ [The kitchen # key: k kitchen] -> kitchen
+ [The study # key: s study] -> study
+ [The cellar # key: c cellar] -> cellar
+ [The jetty # key: j jetty] -> jetty
+ [The balcony # key: b balcony] -> balcony
+ [The lamp room # key: l lamp] -> lamp_room
+ [Look in your bag # key: i bag] -> look_in_bag -> stairs

// A tunnel: "-> look_in_bag ->" comes here, and "->->" goes back to where it came from.
=== look_in_bag ===
{not bag: Your bag is empty, apart from some sand.|You are carrying:}
{bag ? spoon: A dull old spoon.}
{bag ? shiny_spoon: A spoon as bright as a star.}
{bag ? duster: A yellow duster.}
{bag ? boathook: A long boathook.}
{bag ? matches: A box of matches.}
{bag ? oil: Exactly four pints of oil.}
{bag ? prism: The glass prism.}
{bag ? cat: One damp cat.}
{bag ? (spoon, duster):
    That gives you an idea. You rub the spoon with the duster until you can see your face in it, upside down.
    ~ bag -= spoon
    ~ bag += shiny_spoon
}
->->

=== kitchen ===
The kitchen is warm and smells of toast. Aunt Bea sits by the stove, next to the cat's empty basket.
{bag !? cat: "Admiral always picks the worst nights to go out," she sighs.}
- (options) What will you do?
* [Search the dresser]
  You find string, more string, and a dull old <b>spoon</b>. You take the spoon.
  ~ bag += spoon
+ [Ask Aunt Bea for a hint] -> hint ->
+ [Give up on the lamp, and ring the fog bell] -> fog_bell
+ [Back to the stairs] -> stairs
- -> options

// The first line whose test is true is the one that is said.
= hint
{
- bag !? matches: "My chest? Find the two pictures that stick together. Then see where the crab can fit."
- bag !? oil: "Fill the big jug, and pour what you can into the small one. That leaves two pints. Now, where could you keep those two?"
- bag !? prism: "Read my logbook. And when you have two things that might go together, have a look in your bag."
- else: "The chart gives the depths at <i>low</i> tide, so add on what the post at the jetty says. And mind the wind!"
}
->->

=== study ===
The study is round, so none of the furniture fits. There is a logbook on the desk, a chart on the wall and a sea chest under the window.
- (options) What will you do?
+ [Read the logbook]
  <i>Sunday. That gull has been in the lamp room again. She will not give up a treasure for food or for shouting. She only ever swaps it for something shinier.</i>
  <i>Monday. Spoke to the captain of the Marigold. With the band aboard, she needs four metres of water to float.</i>
+ [Study the chart] -> chart ->
* [Look behind the desk]
  You find a yellow <b>duster</b>. To judge by the desk, it has been lost for some time.
  ~ bag += duster
+ {bag !? matches} [Try the sea chest] -> sea_chest
+ [Back to the stairs] -> stairs
- -> options

=== chart ===
The chart shows three ways into the harbour. The colour of the light tells ships which one to take.
RED for Seal Gap: one metre deep at low tide.
GREEN for Long Reach: two metres deep at low tide.
BLUE for the Kettle: six metres deep at low tide. Beware! Whirlpool when the wind is from the west.
->->

// The buttons are listed in the right order, so each one's value is its place: anchor is 1, crab is 2...
LIST pressed = anchor, crab, whale, star
VAR slipped = false

=== sea_chest ===
The chest has four brass buttons, and a verse carved in its lid:
<i>Press us all, but not too fast. The crab is neither first nor last.</i>
<i>The star comes straight behind the whale. The anchor's before them, without fail.</i>
- (buttons)
Which will you press {pressed:next|first}?
+ {pressed !? whale} [The whale # key: whale] {press(whale)}
+ {pressed !? crab} [The crab # key: crab] {press(crab)}
+ {pressed !? star} [The star # key: star] {press(star)}
+ {pressed !? anchor} [The anchor # key: anchor] {press(anchor)}
+ [Leave the chest]
  ~ release_buttons()
  -> study
- {LIST_COUNT(pressed) < 4: -> buttons}
{slipped:
    Clunk. All four buttons pop out again. That was not the order.
    ~ release_buttons()
    -> sea_chest
}
The lid swings up! Under six woolly jumpers you find a box of <b>matches</b>, perfectly dry.
~ release_buttons()
~ bag += matches
-> study.options

=== function press(button) ===
~ pressed += button
{LIST_VALUE(button) != LIST_COUNT(pressed):
    ~ slipped = true
}
Click.

=== function release_buttons() ===
~ pressed = ()
~ slipped = false

=== cellar ===
The cellar is cut into the rock, and you can hear the sea thumping on the other side. A barrel of lamp oil stands in the corner.
- (options) What will you do?
+ {bag !? oil} [Measure out the oil] -> jugs
* [Feel along the top shelf]
  Something with too many legs runs over your hand. Behind it is a long <b>boathook</b>, which you take.
  ~ bag += boathook
+ [Back to the stairs] -> stairs
- -> options

// How many pints are in each jug.
VAR big = 0
VAR small = 0

=== jugs ===
# IMAGE: art/gull-rock/jugs.svg # alt: A barrel of oil, a five-pint jug and a three-pint jug
With less than four pints, the lamp will go out. With more, it will smoke.
There are two jugs, with no marks on them. The big one holds five pints and the small one holds three.
- (pouring)
Big jug: {big} of 5. Small jug: {small} of 3. What will you do?
+ [Fill the big jug]
  ~ big = 5
+ [Fill the small jug]
  ~ small = 3
+ [Pour the big jug into the small one]
  ~ pour(big, small, 3)
+ [Pour the small jug into the big one]
  ~ pour(small, big, 5)
+ [Empty the big jug into the barrel]
  ~ big = 0
+ [Empty the small jug into the barrel]
  ~ small = 0
+ [Tip it all back and leave]
  ~ big = 0
  ~ small = 0
  -> cellar
- {big != 4: -> pouring}
Four pints exactly, and hardly any on your shoes! You tip the <b>oil</b> into a can and screw the lid on tight.
~ bag += oil
-> cellar.options

// "ref" lets a function change the variables that it is given.
=== function pour(ref from, ref to, size) ===
~ temp pints = MIN(from, size - to)
~ from -= pints
~ to += pints

=== jetty ===
The wind nearly takes your ears off. Waves slap at the jetty, where a striped post measures the tide.
{bag !? cat: The dinghy has drifted to the end of its chain, just out of reach. Something in it says, "Miaow."}
- (options) What will you do?
+ [Read the tide post]
  The water stands two metres above low tide.
+ {bag !? cat} [Call the cat]
  Admiral looks at the water. Then he looks at you. He is not going to swim. You need something long.
* {bag ? boathook} [Pull the dinghy in with the boathook]
  You keep well back from the edge, hook the chain, and heave. <b>Admiral</b> the cat climbs up your sleeve and into your bag, as if the whole thing had been his idea.
  ~ bag += cat
+ [Back to the stairs] -> stairs
- -> options

=== balcony ===
# IMAGE: art/gull-rock/gull.svg # alt: A large gull on a railing, with a glass prism
A railed balcony runs round the top of the tower. A weather vane creaks above your head.
{bag !? prism: In a nest by the door sits an enormous gull. Between her feet glitters the prism.}
- (options) What will you do?
+ [Look at the weather vane]
  The wind is blowing hard from the west.
+ {bag !? prism} [Shout "Shoo!"]
  The gull shouts back. She is much better at it.
+ {bag ? spoon} [Offer her the dull spoon]
  She looks for her reflection in it, finds none, and hands it back.
* {bag ? shiny_spoon} [Offer her the shiny spoon]
  The gull gazes into the spoon. She has never seen anyone so beautiful. She shuffles over, and you lift the <b>prism</b> out of the nest.
  ~ bag -= shiny_spoon
  ~ bag += prism
+ [Back to the stairs] -> stairs
- -> options

=== lamp_room ===
The great lamp is taller than you are. Through the streaming glass you can see the ferry's tiny lights, going up and down.
{bag ? (matches, oil, prism): -> signal}
{bag !? oil: The oil tank is dry.}
{bag !? prism: There is a gap where the prism should be, and a feather.}
{bag !? matches: You have nothing to light the wick with.}
-> stairs

=== signal ===
In goes the oil. In goes the prism. You strike a match, and the whole room turns to gold.
One job is left. Three panes of coloured glass stand by the lamp, and the ferry will go wherever your colour sends her.
- (options) Which will you show?
+ [Red # key: r red] -> seal_gap
+ [Green # key: g green] -> long_reach
+ [Blue # key: b blue] -> kettle
+ [Think back to the chart] -> chart -> options
+ [Go and check something first]
  You turn the lamp down low, and take your things with you in case of gulls.
  -> stairs

// An "ending" tag names an ending, and says whether it is a win or a loss.
=== seal_gap ===
The red beam swings out, and the <i>Marigold</i> turns into Seal Gap. There is a long, soft squelch.
One metre and two more make three, and she needed four. Nobody is hurt, but they sit on the mud until breakfast, and the band knows only one tune. # ending: lose Stuck in the Mud
-> END

=== kettle ===
The blue beam swings out, and the <i>Marigold</i> turns into the Kettle. Then she turns again. And again.
The west wind has woken the whirlpool. By the time the lifeboat tows her out, everyone aboard is as green as the glass you should have picked. # ending: lose Round and Round
-> END

=== long_reach ===
The green beam swings out across the waves. Slowly, the <i>Marigold</i> turns into Long Reach.
Two metres and two more make four. She slides over the sand without a scratch, and you hear the band strike up as she reaches the harbour wall.
{bag ? cat: -> keeper}
"Beautifully done," says Aunt Bea, and makes the cocoa. But she keeps looking at the empty basket. Admiral stalks in at dawn, soaking wet, and does not speak to either of you for a week. # ending: win Safe Harbour
-> END

=== keeper ===
Down in the kitchen, your bag sneezes. Out climbs Admiral.
"The ferry <i>and</i> the cat," says Aunt Bea, and has to blow her nose. She takes off her keeper's cap and puts it on your head. It comes down over your eyes, but you will grow into it. # ending: win Keeper of the Light
-> END

=== fog_bell ===
You haul on the bell rope. DONG. DONG. Out at sea, the ferry hears the warning and drops her anchor to wait for daylight.
Everyone is safe, if rather late. You ring all night, and for days afterwards you answer every question with "Pardon?" # ending: The Long Night
-> END
