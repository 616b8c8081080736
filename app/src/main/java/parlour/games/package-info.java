/** Lists of games, and the questions that can be asked of them. */
package parlour.games;
