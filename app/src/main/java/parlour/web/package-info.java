/** The server: what every page shares lives here, and each part's routes in a package beneath. */
package parlour.web;
