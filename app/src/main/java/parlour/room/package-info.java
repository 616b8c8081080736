/** The rules of a room full of players, as immutable values that know nothing of HTTP or SQL. */
package parlour.room;
