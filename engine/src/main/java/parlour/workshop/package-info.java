/** What the workshop does with a story besides editing its cards: opening and packing its files, and reviewing it. */
package parlour.workshop;
