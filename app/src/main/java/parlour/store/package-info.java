/** All of Parlour's SQL, which runs alike on SQLite and PostgreSQL. */
package parlour.store;
