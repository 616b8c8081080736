/** Prints fill-ins as PDFs: worksheets, booklets, answer keys and finished stories. */
package parlour.fill.print;
