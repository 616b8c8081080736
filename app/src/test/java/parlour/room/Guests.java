package parlour.room;

import parlour.text.Language;

/** Makes newcomers for tests. */
public final class Guests {
    private Guests() {}

    /** Someone who has typed a nickname. */
    public static Newcomer guest(String visitor, String nickname) {
        return new Newcomer(visitor, nickname, false, Language.ENGLISH);
    }
}
