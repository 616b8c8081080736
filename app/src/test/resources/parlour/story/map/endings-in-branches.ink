// map: Start: It leads to toss
// map: toss: It leads to You win: Heads
// map: toss: It leads to Game over: Tails
-> toss
== toss
The coin spins.
{RANDOM(1, 2) == 1:
  Heads! # ending: win Heads
- else:
  Tails. # ending: lose Tails
}
-> END
