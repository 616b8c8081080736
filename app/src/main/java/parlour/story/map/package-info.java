/** Draws a compiled story as a flowchart, in SVG or Mermaid. */
package parlour.story.map;
