/** Turns any text into a fill-in: finds its words, works out what kind each is, and chooses which to blank. */
package parlour.fill.make;
