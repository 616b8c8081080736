Some <i>slanted</i>, <STRONG>heavy</STRONG> and <u>other</u> <bzzt> words.
# IMAGE: art/map.png
A map.
* [<em>Turn</em> the page]
  # CLEAR
  A clean page. # mood: calm
  # ending: Blank
  -> END

/* transcript
Some slanted, heavy and other <bzzt> words.
[Picture: art/map.png]
A map.
  1  Turn the page
> 1
A clean page.
THE END: Blank
Would you like to play again? (y/n)
*/
