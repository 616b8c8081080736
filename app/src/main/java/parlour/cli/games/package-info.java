/** The {@code parlour games} commands. */
package parlour.cli.games;
