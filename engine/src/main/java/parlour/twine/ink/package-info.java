/** Writes the model as ink that a person can read and change. */
package parlour.twine.ink;
