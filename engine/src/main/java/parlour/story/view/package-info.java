/** A game as HTML, rendered here once for served pages, rooms, the workshop and exports. */
package parlour.story.view;
