package parlour.room;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.regex.Pattern;
import parlour.text.FamilyFilter;

/** The six letters that name a room. They are consonants, so a code spells no word and has no O to take for a zero. */
public record RoomCode(String letters) {
    private static final String ALPHABET = "BCDFGHJKLMNPQRSTVWXZ";
    private static final int LENGTH = 6;
    private static final Pattern SHAPE = Pattern.compile("[" + ALPHABET + "]{" + LENGTH + "}");

    public RoomCode {
        if (!SHAPE.matcher(letters).matches()) {
            throw new IllegalArgumentException("Not a room code");
        }
    }

    /** One of 64 million codes, less those that look rude. */
    public static RoomCode random(RandomGenerator random) {
        StringBuilder letters = new StringBuilder();
        random.ints(LENGTH, 0, ALPHABET.length()).forEach(index -> letters.append(ALPHABET.charAt(index)));
        return FamilyFilter.allows(letters.toString()) ? new RoomCode(letters.toString()) : random(random);
    }

    /** Reads a code as a child types it: in either case, with spaces, dashes or a full stop. */
    public static Optional<RoomCode> parse(String typed) {
        String letters = Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .replaceAll("[\\s\\p{P}]", "")
                .toUpperCase(Locale.ROOT);
        return SHAPE.matcher(letters).matches() ? Optional.of(new RoomCode(letters)) : Optional.empty();
    }

    @Override
    public String toString() {
        return letters;
    }
}
