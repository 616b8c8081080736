package parlour.fill;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Asked for a noun, a child may well answer "a dog", "the moon" or "my mum". The sentence has room for one such word. */
final class Determiners {
    /** The author's words before an answer, and the answer, as they read together. */
    record Joined(String lead, String answer) {}

    private static final int LOOK_BACK = 48;
    private static final String OWNERS = "my|your|his|her|its|our|their";
    private static final String ONE = "a ?/ ?an|an ?/ ?a|a ?\\(n\\)|an|a";

    private static final Pattern IN_ANSWER = Pattern.compile("(?i)(?:(an?|the)|" + OWNERS + "|some) (?=\\S)");

    /** In "A Christmas Carol" and "An Nguyen" the word is part of a name. */
    private static final Pattern IN_A_NAME = Pattern.compile("(?:An?|My|Her|His) \\p{Lu}\\p{Ll}.*");

    private static final Pattern ENDS_IN_ONE = Pattern.compile("(?i)(?<![\\p{L}/])(?:" + ONE + ")\\s++[\"'“‘(*_]*+\\z");
    private static final Pattern ENDS_IN_THE = Pattern.compile("(?i)(?<!\\p{L})(?:the|" + OWNERS + ")\\s++\\z");
    private static final Pattern ENDS_IN_ANOTHER =
            Pattern.compile("(?i)(?:(?<!\\p{L})(?:this|these|those|some|any|no|every"
                    + "|each|another|one|two|three|four|five|six|seven|eight|nine|ten|\\d++)"
                    + "|(?<!\\b(?:it|he|she|that|there|here|what|who|let))['’]s|s['’])\\s++\\z");

    /** As in "the royal ...". After two words, or a small one, the noun is more likely over: "the end of ...". */
    private static final Pattern ENDS_IN_A_DESCRIPTION =
            Pattern.compile("(?i)(?<![\\p{L}/])(?:the|" + OWNERS + "|" + ONE
                    + ")\\s++(?:very\\s++)?(?!(?:and|or|of|to|in|on|at|by|for|from|with|into|like|about|up|than|had)\\s)"
                    + "\\p{L}[\\p{L}-]*+(?<![^su]s|[^r]ed)\\s++\\z");

    private static final Pattern DESCRIBING =
            Pattern.compile("adjective.*|colour|feeling|.*number|ordinal|possessive|determiner");
    private static final Pattern NEVER_A_THING =
            Pattern.compile(".*verb.*|exclamation|greeting|sound|determiner|letter");

    private Determiners() {}

    /** Whether an answer brings such a word with it. */
    static boolean opens(String answer) {
        return IN_ANSWER.matcher(answer).lookingAt();
    }

    /** Drops the answer's word or the author's. The author's "a" is left for the caller, which knows its spellings. */
    static Joined join(Optional<Blank> earlier, String lead, Blank blank, String answer) {
        Matcher own = IN_ANSWER.matcher(answer);
        if (!own.lookingAt()
                || is(blank, NEVER_A_THING)
                || IN_A_NAME.matcher(answer).matches()) {
            return new Joined(lead, answer);
        }
        String rest = answer.substring(own.end());
        boolean article = own.group(1) != null;
        Matcher the = end(ENDS_IN_THE, lead);
        if (the.find()) {
            return article ? new Joined(lead, rest) : new Joined(lead.substring(0, the.start()), lowered(answer, rest));
        }
        boolean described = lead.isBlank()
                ? earlier.filter(other -> is(other, DESCRIBING)).isPresent()
                : end(ENDS_IN_ANOTHER, lead).find()
                        || end(ENDS_IN_A_DESCRIPTION, lead).find();
        return new Joined(lead, described && !end(ENDS_IN_ONE, lead).find() ? rest : lowered(answer, rest));
    }

    /** A phone puts a capital on whatever is typed first. "The Beatles" meant theirs. */
    private static String lowered(String answer, String rest) {
        return Character.isUpperCase(rest.codePointAt(0))
                ? answer
                : Character.toLowerCase(answer.charAt(0)) + answer.substring(1);
    }

    private static Matcher end(Pattern ending, String lead) {
        return ending.matcher(lead)
                .useTransparentBounds(true)
                .region(Math.max(0, lead.length() - LOOK_BACK), lead.length());
    }

    private static boolean is(Blank blank, Pattern ids) {
        return blank.category()
                .filter(known -> ids.matcher(known.id()).matches())
                .isPresent();
    }
}
