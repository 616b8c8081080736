package parlour.text;

/** What holds for anything that a player types as an answer, in a story, a fill-in or a room. */
public final class Typing {
    /** The most characters in one answer. */
    public static final int LONGEST_ANSWER = 200;

    private Typing() {}

    /** Whether an answer is past the limit. */
    public static boolean isTooLong(String answer) {
        return answer.codePointCount(0, answer.length()) > LONGEST_ANSWER;
    }
}
