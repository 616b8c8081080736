package parlour.web.stories;

import java.util.List;
import java.util.Optional;
import parlour.app.SavedGames.Outcome;
import parlour.app.SavedGames.Sitting;
import parlour.library.StoryEntry;
import parlour.story.play.Answer;
import parlour.story.play.Answer.Command;
import parlour.story.play.Paragraph;
import parlour.story.play.Prompt;
import parlour.story.play.Turn;

/**
 * What the player's page shows.
 *
 * @param book whether it has the book's look rather than the terminal's
 * @param notice shown above the prompt, or empty
 * @param remark what was said to an answer that was not a move
 */
public record Screen(StoryEntry story, Sitting sitting, boolean book, String notice, Optional<Remark> remark) {
    private static final String HELP = "Type the number of a choice, or the key in brackets."
            + " Type :undo to take back a move, :restart to start again, or :quit to stop for now.";
    private static final String PASSED = "That answer was not used, because the game had already moved on."
            + " It may be open in another tab, or the story may have been edited.";

    /** A reply to something typed. Unless it is a farewell, the question follows it again. */
    public record Remark(String typed, String message, boolean isRefusal, boolean isFarewell) {}

    static Screen of(StoryEntry story, Sitting sitting, boolean book) {
        return new Screen(story, sitting, book, sitting.notice().orElse(""), Optional.empty());
    }

    static Screen after(StoryEntry story, Outcome outcome, boolean book, String typed) {
        Sitting sitting = outcome.sitting();
        String notice = sitting.notice().orElse(outcome.answer().isEmpty() ? PASSED : "");
        Optional<Remark> remark =
                outcome.answer().filter(answer -> !outcome.moved()).map(answer -> remark(story, answer, typed));
        return new Screen(story, sitting, book, notice, remark);
    }

    private static Remark remark(StoryEntry story, Answer answer, String typed) {
        if (answer instanceof Answer.Refused refused) {
            return new Remark(
                    answer == Answer.Refused.TOO_LONG ? "…" : typed,
                    refused.message().toString(),
                    true,
                    false);
        }
        if (answer == Command.QUIT) {
            return new Remark(typed, story.cover().farewell().toString(), false, true);
        }
        return new Remark(typed, answer == Command.HELP ? HELP : Answer.NOTHING_TO_UNDO.toString(), false, false);
    }

    /** Where the page is, and where its forms post. */
    public String address() {
        return StoryRoutes.addressOf(story);
    }

    /** The turn whose question is waiting. */
    public Turn current() {
        return sitting.game().current();
    }

    /** Every turn on the screen. */
    public List<Turn> turns() {
        return sitting.game().scrollback();
    }

    /** Whether to show the answer that led to a turn. A book leaves out one that the story itself goes on to say. */
    public boolean showsAnswer(Turn turn) {
        boolean repeated = turn.reply()
                .filter(reply -> reply.plain().equals(turn.answer()))
                .isPresent();
        return !turn.answer().isEmpty() && !(book && repeated);
    }

    /** Whether the story is waiting for text, which needs a text box in either look. */
    public boolean wantsText() {
        return current().prompt() instanceof Prompt.Type;
    }

    /** Whether the player has just said that they are leaving. */
    public boolean isFarewell() {
        return remark.filter(Remark::isFarewell).isPresent();
    }

    boolean clears() {
        return current().paragraphs().stream().anyMatch(Paragraph::clears);
    }
}
