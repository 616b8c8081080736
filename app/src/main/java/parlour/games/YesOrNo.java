package parlour.games;

import java.util.Locale;
import java.util.Set;

/** The ways in which a cell says yes or no. */
public final class YesOrNo {
    private static final Set<String> YES =
            Set.of("true", "yes", "y", "1", "1.0", "x", "✓", "✔", "ja", "wahr", "oui", "vrai", "si", "sí", "sì");
    private static final Set<String> NO = Set.of("false", "no", "n", "0", "0.0", "nein", "falsch", "non", "faux");

    private static final Set<String> NOTHING = Set.of(
            "",
            "-",
            "--",
            "–",
            "—",
            "?",
            "??",
            "???",
            "n/a",
            "#n/a",
            "na",
            "nan",
            "null",
            "unknown",
            "tbd",
            "tba",
            "not ranked",
            "not rated",
            "unrated");

    private YesOrNo() {}

    /** Whether text is empty or a way of saying that nobody knows. */
    static boolean saysNothing(String text) {
        return NOTHING.contains(text.strip().toLowerCase(Locale.ROOT));
    }

    /** Whether text is a tick or a word for yes. */
    public static boolean isYes(String text) {
        return YES.contains(text.strip().toLowerCase(Locale.ROOT));
    }

    /** Whether text is empty or a word for no. */
    public static boolean isNo(String text) {
        return text.isBlank() || NO.contains(text.strip().toLowerCase(Locale.ROOT));
    }
}
