package parlour.story.run;

/**
 * A random number that the story needs, from {@code min} to {@code max} inclusive.
 *
 * @param address of the instruction that needs it
 */
public record Draw(Kind kind, int address, int min, int max) {
    /** What the number is for. */
    public enum Kind {
        /** It is the result of RANDOM. */
        RANDOM,
        /** It picks, from 1, among the parts of a shuffle that have not come up this time round. */
        SHUFFLE,
        /** It picks, from 1, among the items of a list. */
        LIST_RANDOM
    }
}
