/** Directed graphs of numbered nodes, compact enough to hold millions of a story's states. */
package parlour.story.check.graph;
