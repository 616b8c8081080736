/** The use cases, which join the rules of each part to the library and the database. */
package parlour.app;
