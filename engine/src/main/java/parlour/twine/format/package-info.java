/** The story formats' languages, each parsed into the one model. Nothing is ever run. */
package parlour.twine.format;
