package parlour.story.check.slice;

import java.util.List;
import parlour.story.play.Answer;
import parlour.story.play.Prompt;
import parlour.story.program.Value;

/**
 * What to type at a request for text.
 *
 * @param tries none if the answer cannot matter
 * @param isExhaustive whether every other answer leads where one of these does
 */
public record Answers(List<String> tries, boolean isExhaustive) {
    /** An answer that stands for all the text that a story never mentions. */
    public static final String ANY = "abc";

    /** For a variable that nothing depends on. */
    public static final Answers IRRELEVANT = new Answers(List.of(), true);

    /** For a variable of which nothing is known. */
    static final Answers GUESSES = new Answers(List.of(ANY, "0", "1"), false);

    /** Whether a player could have typed a value, so that leaving it in its variable is a fair answer. */
    public static boolean couldBeTyped(Value value) {
        return value instanceof Value.Int || (value instanceof Value.Text text && isAccepted(text.text()));
    }

    /** Whether typing some text gives just that text: it is not blank, too long, or a command. */
    static boolean isAccepted(String text) {
        return Answer.to(new Prompt.Type(""), text).equals(new Answer.Typed(text));
    }
}
