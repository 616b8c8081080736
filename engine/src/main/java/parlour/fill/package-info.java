/** Fill-in games: a template, the words it asks for, and the story that they make. */
package parlour.fill;
