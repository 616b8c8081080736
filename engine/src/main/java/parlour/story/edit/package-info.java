/** Edits to a story's source: reading ink as cards, writing cards as ink, and mending common slips. */
package parlour.story.edit;
