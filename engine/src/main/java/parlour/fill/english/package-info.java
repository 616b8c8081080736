/** The English that a filled story needs: a or an, plurals, verb endings and where sentences start. */
package parlour.fill.english;
