// complete
<- door(0)
<- door(2)
-> DONE
=== door(width) ===
+ [Open]
+ [Knock]
- * [Squeeze through] {10 / width} // => runtime-error 2
  -> END // => ending 2
