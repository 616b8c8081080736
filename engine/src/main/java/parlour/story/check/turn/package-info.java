/** What every kind of search needs to know of one turn: its moves, its draws, and how it came out. */
package parlour.story.check.turn;
