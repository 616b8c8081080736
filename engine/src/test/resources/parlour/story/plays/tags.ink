# title: Tags
VAR mood = "glad"
Hello. # one # is {mood}
# above
Next.
* Both # shared [offer # own] body # after
- # last
/* answers: 1
Hello.
# tags: title: Tags, one, is glad
Next.
# tags: above

1: Both offer
?> Both body
# tags: shared, after
# tags: last
*/
