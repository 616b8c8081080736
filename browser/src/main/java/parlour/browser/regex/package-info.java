/**
 * Java's regular expressions for the browser. TeaVM's own give wrong answers for patterns as plain as {@code b*+.}, and
 * JavaScript's have no possessive quantifiers and, on older iPads, no lookbehind.
 */
package parlour.browser.regex;
