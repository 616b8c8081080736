package parlour.story.outline;

import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import parlour.text.Unicode;

/**
 * Gives ink names to things that people name in any words. "The Haunted School!" is the knot {@code the_haunted_school},
 * and keeps its words in a comment on the same line. Such a comment counts only if it spells the name beside it, so
 * that an author's other comments are never taken for names.
 */
public final class InkNames {
    private static final int LONGEST = 40;

    /** Ink's own words, and those that it reads as something else at the start of braces or in logic. */
    private static final Set<String> RESERVED = Set.of(
            "true",
            "false",
            "not",
            "return",
            "else",
            "temp",
            "function",
            "ref",
            "and",
            "or",
            "mod",
            "has",
            "hasnt",
            "once",
            "cycle",
            "shuffle",
            "stopping",
            "end",
            "done");

    /** The first and last of each run of letters, beyond ASCII, that Inky takes in a name. */
    private static final String ALPHABETS = "àöøÿ\u0100\u017Fαωаџאתءيաֆ\u4E00\u9FFF\uAC00\uD7A3";

    private InkNames() {}

    /** A name that ink and Inky take, as near to some words as can be, and numbered if need be. */
    public static String from(String words, Predicate<String> taken) {
        String plain = spelt(words);
        String name = plain;
        for (int number = 2; taken.test(name); number++) {
            name = plain + "_" + number;
        }
        return name;
    }

    /** The words that a name stands for: the comment beside it if that spells it, or else the name with spaces. */
    public static String title(String name, String comment, boolean capital) {
        String plain = comment.isEmpty() ? "" : spelt(comment);
        if (!plain.isEmpty()
                && name.startsWith(plain)
                && name.substring(plain.length()).matches("(_\\d+)?")) {
            return comment;
        }
        String words = name.replace('_', ' ').strip();
        return capital && !words.isEmpty()
                ? words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1)
                : words;
    }

    /** What to write after a name so that it keeps its words: nothing, or a comment with the space before it. */
    public static String comment(String name, String words, boolean capital) {
        String line = words.replaceAll("[\\s\\p{Cntrl}]+", " ").strip();
        return title(name, line, capital).equals(title(name, "", capital)) ? "" : " // " + line;
    }

    private static String spelt(String words) {
        StringBuilder name = new StringBuilder();
        for (char c : Unicode.compatible(words).toLowerCase(Locale.ROOT).toCharArray()) {
            String letters = isAllowed(c) ? String.valueOf(c) : Unicode.withoutAccents(String.valueOf(c));
            if (name.length() >= LONGEST) {
                break;
            } else if (!letters.isEmpty() && isAllowed(letters.charAt(0))) {
                name.append(letters.charAt(0));
            } else if (!letters.isEmpty()
                    && c != '\''
                    && c != '’'
                    && !name.isEmpty()
                    && name.charAt(name.length() - 1) != '_') {
                name.append('_');
            }
        }
        String plain = name.toString().replaceFirst("_$", "");
        if (plain.isEmpty()) {
            return "unnamed";
        }
        return RESERVED.contains(plain) ? plain + "_" : plain.charAt(0) <= '9' ? "_" + plain : plain;
    }

    private static boolean isAllowed(char c) {
        for (int run = 0; run < ALPHABETS.length(); run += 2) {
            if (c >= ALPHABETS.charAt(run) && c <= ALPHABETS.charAt(run + 1)) {
                return Character.isLetter(c);
            }
        }
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
    }
}
