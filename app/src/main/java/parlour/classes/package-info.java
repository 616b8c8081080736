/** The rules of a class, its pupils and their work, as immutable values that know nothing of HTTP or SQL. */
package parlour.classes;
