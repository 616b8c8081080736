/** The stories, templates and catalogues that ship with Parlour or that a user has added, by name. */
package parlour.library;
