package parlour.text;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;

/**
 * Reads a word as others run together, in the way that takes the fewest: "hotwater" is hot and water, "Scunthorpe" is
 * itself, and "bigass" has no reading shorter than the rude one.
 */
final class JoinedWord {
    /** What the shortest reading is made of. */
    enum Split {
        CLEAN,
        RUDE,
        NONE
    }

    private static final Set<String> KNOWN = new HashSet<>(FilterLists.read("common", "words", "names"));
    private static final int LONGEST = 60;
    private static final int NO_READING = LONGEST + 1;

    private JoinedWord() {}

    /** Whether this is a known word or name, such as "annal", which is no stretched spelling of anything. */
    static boolean isKnown(String word) {
        return KNOWN.contains(word);
    }

    /** How a lower-case word splits into known and rude ones. Of two readings as short, the rude one is taken. */
    static Split split(String word, RudeWords rudeWords) {
        int length = word.length();
        if (length > LONGEST) {
            return Split.NONE;
        }
        // The fewest parts that make each beginning of the word, without a rude one among them and with.
        int[] clean = new int[length + 1];
        int[] rude = new int[length + 1];
        Arrays.fill(clean, 1, length + 1, NO_READING);
        Arrays.fill(rude, NO_READING);
        for (int start = 0; start < length; start++) {
            BitSet rudeEndings = RudeWords.isStar(word.charAt(start)) ? new BitSet(0) : rudeWords.endings(word, start);
            for (int end = start + 1; end <= length; end++) {
                if (isPart(word, start, end)) {
                    clean[end] = Math.min(clean[end], clean[start] + 1);
                    rude[end] = Math.min(rude[end], rude[start] + 1);
                } else if (rudeEndings.get(end)) {
                    rude[end] = Math.min(rude[end], Math.min(clean[start], rude[start]) + 1);
                }
            }
        }
        if (rude[length] < NO_READING && rude[length] <= clean[length]) {
            return Split.RUDE;
        }
        return clean[length] < NO_READING ? Split.CLEAN : Split.NONE;
    }

    /** "I" and "a" are words only where a sentence would have them, or many names would split around them. */
    private static boolean isPart(String word, int start, int end) {
        String part = word.substring(start, end);
        return switch (part) {
            case "i" -> start == 0;
            case "a" -> start > 0 && end < word.length();
            default -> KNOWN.contains(part) || part.chars().allMatch(Character::isDigit);
        };
    }
}
