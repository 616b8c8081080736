/** Ink's own compiled form, a tree of containers, and its JSON. */
package parlour.story.bytecode;
