/** The pages for writers: a story's map, and the workshop where stories are written. */
package parlour.web.workshop;
