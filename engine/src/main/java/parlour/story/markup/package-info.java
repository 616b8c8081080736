/** The safe subset of HTML that a story's lines may hold, read into text and styles. Nothing else is passed on. */
package parlour.story.markup;
