/** Checks a syntax tree's names and turns it into ink's tree of containers. */
package parlour.story.compile;
