/** Explores every state that a player can reach, to find a story's endings and its problems. */
package parlour.story.check;
