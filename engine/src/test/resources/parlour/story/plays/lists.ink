LIST day = mon, (tue), wed,
    thu = 10, (fri = 11)
LIST mood = glum, glad
VAR none = ()
{day} / {day + 1} / {day - tue} / {LIST_INVERT(day)} / {day(10)} / {day(4)}.
{LIST_ALL(day) + LIST_ALL(mood)}
{LIST_MIN(day)} {LIST_MAX(day)} {LIST_VALUE(day)} {LIST_COUNT(none)} {day ? ()} {wed > tue} {day >= tue}
~ none = glum
~ none = ()
{LIST_ALL(none)} / {LIST_RANGE(LIST_ALL(day), tue, 10)} / {LIST_RANDOM(glad)}{LIST_RANDOM(none)}
/* answers:
tue, fri / wed / fri / mon, wed, thu / thu / .
mon, glum, tue, glad, wed, thu, fri
tue fri 11 0 false true true
glum, glad / tue, wed, thu / glad
*/
