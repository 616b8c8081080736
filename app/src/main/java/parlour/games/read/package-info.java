/** Reads a list of games in whatever form it was exported, and says what it found there. */
package parlour.games.read;
