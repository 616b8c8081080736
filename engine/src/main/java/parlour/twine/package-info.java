/** Twine stories as ink. A file is read into passages, each is parsed by its story format, and the result is written. */
package parlour.twine;
