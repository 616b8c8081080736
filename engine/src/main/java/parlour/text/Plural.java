package parlour.text;

/** Writes counts for people. */
public final class Plural {
    private Plural() {}

    /** A count with a noun that takes -s: "1 game", "1,200 games". */
    public static String of(long count, String noun) {
        return of(count, noun, noun + "s");
    }

    /** A count with the form of the noun that fits it. */
    public static String of(long count, String one, String many) {
        return grouped(count) + " " + (count == 1 ? one : many);
    }

    /** A count with commas between its thousands. */
    public static String grouped(long count) {
        // String.format would load the locale data, which a short command has no time for.
        StringBuilder digits = new StringBuilder(Long.toString(count));
        for (int at = digits.length() - 3; at > (count < 0 ? 1 : 0); at -= 3) {
            digits.insert(at, ',');
        }
        return digits.toString();
    }
}
