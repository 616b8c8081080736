/** Writes PDF pages of text, rules and pictures, for whatever Parlour prints. */
package parlour.pdf;
