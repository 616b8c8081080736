package parlour.room;

import java.text.Normalizer;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import parlour.text.BadInputException;
import parlour.text.FamilyFilter;
import parlour.text.Message;
import parlour.text.TooLargeException;
import parlour.text.Typing;

/** Makes what people type fit for a big screen. */
final class Typed {

    /** Format characters and blank letters. The two joiners stay, for emoji and Persian need them. */
    private static final Pattern UNSEEN =
            Pattern.compile("[\\p{Cf}\\p{Cs}\\u115F\\u1160\\u2800\\u3164\\uFFA0&&[^\\u200C\\u200D]]");

    private static final Pattern GAPS = Pattern.compile("[\\p{Z}\\p{Cc}]+");
    private static final Pattern VISIBLE = Pattern.compile("[\\p{L}\\p{N}\\p{S}\\p{P}]");

    private Typed() {}

    static String nickname(String typed, boolean filtered) {
        return accept(typed, "room.nickname.", Player.NICKNAME_LIMIT, text -> !filtered || FamilyFilter.allows(text));
    }

    static String word(String typed, boolean filtered, String language) {
        return accept(
                typed, "room.word.", Typing.LONGEST_ANSWER, text -> !filtered || FamilyFilter.allows(text, language));
    }

    /** Whether a class would take the two for the same. */
    static boolean alike(String one, String other) {
        return key(one).equals(key(other));
    }

    private static String accept(String typed, String keys, int limit, Predicate<String> isFit) {
        String seen = UNSEEN.matcher(typed).replaceAll("");
        String text = GAPS.matcher(seen).replaceAll(" ").strip();
        if (!VISIBLE.matcher(text).find()) {
            throw new BadInputException(Message.of(keys + "missing"));
        }
        if (text.codePointCount(0, text.length()) > limit) {
            throw new TooLargeException(Message.of(keys + "long", limit));
        }
        if (!isFit.test(text)) {
            throw new BadInputException(Message.of(keys + "refused"));
        }
        return text;
    }

    private static String key(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replaceAll("[\\s\\p{Cf}]", "")
                .toLowerCase(Locale.ROOT);
    }
}
