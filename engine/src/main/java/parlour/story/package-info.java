/** Ink stories. {@link parlour.story.Ink} takes one through the packages beneath, from its source to a program. */
package parlour.story;
