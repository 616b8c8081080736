/** The pages that find a game, and those on which the host looks after the catalogues. */
package parlour.web.games;
