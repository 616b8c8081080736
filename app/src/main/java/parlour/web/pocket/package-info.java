/** Parlour in one file, which needs no server. */
package parlour.web.pocket;
