/** Turns a story into the numbered sections of a paper gamebook. */
package parlour.story.book;
