/** Flattens ink's tree of containers into a program, resolving every path and name ahead of play. */
package parlour.story.link;
