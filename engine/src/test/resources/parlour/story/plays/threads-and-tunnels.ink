-> shop(2) -> home
=== shop(coins)
<- stall("pie", coins, -> leave)
<- stall("jam", coins + 1, -> leave)
Pick from {CHOICE_COUNT()}.
-> DONE
= leave
->-> street(TURNS())
=== stall(food, price, -> next)
* [{food}] You pay {price}. -> next
=== street(turns)
Turns: {turns}, since the shop {TURNS_SINCE(-> shop)}.
-> END
=== home
Never.
-> END
/* answers: 2
Pick from 2.

1: pie
2: jam
?> You pay 3. Turns: 1, since the shop 1.
*/
