/** A story ready to play: flat, immutable instructions with their source lines, and the values they work on. */
package parlour.story.program;
