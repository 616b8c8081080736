/** Prints stories as gamebooks. */
package parlour.story.print;
