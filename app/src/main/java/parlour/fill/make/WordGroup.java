package parlour.fill.make;

import java.util.Arrays;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import parlour.text.Resources;

/** The small groups of words listed in {@code make/word-groups.txt}. */
enum WordGroup {
    BE,
    HAVE,
    DO,
    MODAL,
    SUBJECT,
    SUBJECT_OR_OBJECT,
    POSSESSIVE,
    ABBREVIATION,
    PAST_AUXILIARY,
    FUNCTION,
    DULL,
    COLOURLESS,
    BEFORE_A_PLACE,
    ONLY_BEFORE_A_PLACE,
    IN_A_PLACE_NAME,
    BEFORE_A_PERSON,
    AFTER_A_PERSON,
    MONTH,
    MONTH_OR_PERSON,
    SPANISH,
    NUMBERLESS,
    PLURAL,
    PAST_ONLY,
    PARTICIPLE_ONLY,
    PAST_IN_N,
    UNCHANGING,
    ALSO_PARTICIPLE,
    PAST_BEFORE_BASE;

    @SuppressWarnings("ImmutableEnumChecker") // The set is unmodifiable.
    private final Set<String> words;

    WordGroup() {
        String heading = name().toLowerCase(Locale.ROOT).replace('_', '-') + ": ";
        words = Resources.lines("make/word-groups.txt").stream()
                .filter(line -> line.startsWith(heading))
                .flatMap(line -> Arrays.stream(line.substring(heading.length()).split(" ", -1)))
                .collect(Collectors.toUnmodifiableSet());
    }

    /** Whether a lower-case word is in this group. */
    boolean has(String word) {
        return words.contains(word);
    }

    /** Whether a lower-case word is an auxiliary verb, a pronoun or another piece of grammar. */
    static boolean isGrammar(String word) {
        return FUNCTION.has(word)
                || BE.has(word)
                || HAVE.has(word)
                || DO.has(word)
                || MODAL.has(word)
                || SUBJECT.has(word)
                || SUBJECT_OR_OBJECT.has(word)
                || POSSESSIVE.has(word);
    }
}
