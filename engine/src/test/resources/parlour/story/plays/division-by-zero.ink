VAR friends = 0
Sweets all round.
Each gets {10 / friends}.
/* answers:
Sweets all round.
Each getsERROR line 3: division by zero. Check that the number is not 0 before dividing by it.
*/
