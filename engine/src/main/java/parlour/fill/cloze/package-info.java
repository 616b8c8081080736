/** The cloze: a passage in view, with gaps for its own words, which marks itself. */
package parlour.fill.cloze;
