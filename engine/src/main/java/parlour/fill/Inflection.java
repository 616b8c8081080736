package parlour.fill;

import java.util.Locale;
import parlour.fill.english.Nouns;
import parlour.fill.english.Verbs;

/** How a blank changes the word that it is given. */
public enum Inflection {
    AS_GIVEN,
    PLURAL,
    PAST,
    ING,
    S;

    /** The word in this form. One that is in it already stays as it is. */
    public String apply(String word) {
        return switch (this) {
            case AS_GIVEN -> word;
            case PLURAL -> Nouns.plural(word);
            case PAST -> Verbs.past(word);
            case ING -> Verbs.ing(word);
            case S -> Verbs.thirdPerson(word);
        };
    }

    /** What a template writes after a label: nothing, or a bar and the keyword. */
    public String suffix() {
        return this == AS_GIVEN ? "" : "|" + keyword();
    }

    /** What a template writes after the bar, as in <code>{noun|plural}</code>. */
    public String keyword() {
        return this == AS_GIVEN ? "" : name().toLowerCase(Locale.ROOT);
    }
}
