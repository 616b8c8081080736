package parlour.classes;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;

/** What is on a pupil's card: twelve signs of 23, or 54 bits. With no vowels it spells nothing. */
public record PupilCode(String signs) {
    private static final String ALPHABET = "BCDFGHJKMNPQRSTVWXZ3479";
    private static final int LENGTH = 12;
    private static final int GROUP = 4;
    private static final Pattern WHOLE = Pattern.compile("[" + ALPHABET + "]{" + LENGTH + "}");
    private static final Pattern GAPS = Pattern.compile("[^\\p{L}\\p{N}]");

    /** A new code. A server's random source must be one that cannot be predicted. */
    public static PupilCode random(RandomGenerator random) {
        StringBuilder signs = new StringBuilder();
        random.ints(LENGTH, 0, ALPHABET.length()).forEach(sign -> signs.append(ALPHABET.charAt(sign)));
        return new PupilCode(signs.toString());
    }

    /** The code that a child meant, whatever the case and spacing, and with a digit for the letter that it resembles. */
    public static Optional<PupilCode> parse(String typed) {
        String signs = GAPS.matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC))
                .replaceAll("")
                .toUpperCase(Locale.ROOT)
                .replace('2', 'Z')
                .replace('5', 'S')
                .replace('6', 'G')
                .replace('8', 'B');
        return WHOLE.matcher(signs).matches() ? Optional.of(new PupilCode(signs)) : Optional.empty();
    }

    /** As it is printed: three groups of four. */
    public String printed() {
        return String.join(
                "-", signs.substring(0, GROUP), signs.substring(GROUP, 2 * GROUP), signs.substring(2 * GROUP));
    }

    /** Never the code, lest it reach a log. */
    @Override
    public String toString() {
        return "PupilCode";
    }
}
