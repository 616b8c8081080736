package parlour.fill;

/**
 * What a cloze gives its pupil besides the passage.
 *
 * @param wordBank the missing words, to choose from
 * @param firstLetters the first letter of each, in its gap
 */
public record ClozeHelp(boolean wordBank, boolean firstLetters) {
    public static final ClozeHelp NONE = new ClozeHelp(false, false);
}
