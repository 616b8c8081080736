/** The story shelf and the player, in the browser. */
package parlour.web.stories;
