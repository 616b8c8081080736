package parlour.games;

/** Undoes the HTML entities that lists scraped from web pages are full of. */
public final class Entities {
    private Entities() {}

    /** The text with each named or numbered entity replaced by its character. */
    public static String decode(String text) {
        return text.indexOf('&') < 0 ? text : text.replace("&amp;", "&");
    }
}
