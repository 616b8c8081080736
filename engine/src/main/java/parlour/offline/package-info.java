/** Assembles a page that is one file, and needs no server. */
package parlour.offline;
