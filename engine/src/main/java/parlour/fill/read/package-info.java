/** Reads templates in whichever notation their authors chose, and writes them in Parlour's own. */
package parlour.fill.read;
