-> owl
=== owl
* [Ask] -> owl
/* answers: 1
1: Ask
?> OUT_OF_CONTENT line 3: the story ran out of choices here. Make one sticky with "+", or add a fallback such as "* -> END".
*/
