/** What a passage says and does, whichever story format it was written for. */
package parlour.twine.model;
