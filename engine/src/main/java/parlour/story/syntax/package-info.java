/** Reads ink source, with its includes, into a syntax tree, going on past each mistake to find the rest. */
package parlour.story.syntax;
