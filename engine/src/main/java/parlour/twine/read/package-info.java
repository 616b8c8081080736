/** The files that hold Twine stories: published pages, archives and Twee. */
package parlour.twine.read;
