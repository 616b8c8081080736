/** The {@code parlour story} commands. */
package parlour.cli.story;
