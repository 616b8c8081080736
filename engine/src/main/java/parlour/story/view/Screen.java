package parlour.story.view;

import java.util.List;
import java.util.Optional;
import parlour.story.play.Answer;
import parlour.story.play.Answer.Command;
import parlour.story.play.EndingsFound;
import parlour.story.play.Game;
import parlour.story.play.Prompt;
import parlour.story.play.Turn;
import parlour.text.Message;

/**
 * What a player's page shows, and how it came to.
 *
 * @param notice shown above the prompt
 * @param remark what was said to an answer that was not a move
 */
public record Screen(
        Game game, EndingsFound endings, Change change, Optional<Message> notice, Optional<Remark> remark) {
    /** How this differs from what was on the screen before. */
    public enum Change {
        /** A game that was already under way, or has been taken back. */
        RECALLED,
        /** A new screenful, whose lines the player has not seen. */
        BEGUN,
        /** One more turn. */
        ADVANCED,
        /** Only a remark. */
        REMARKED
    }

    /** A reply to something typed. Unless it is a farewell, the question follows it again. */
    public record Remark(String typed, Message message, boolean isRefusal, boolean isFarewell) {}

    /** A game as it is opened. */
    public static Screen of(Game game, EndingsFound endings, Optional<Message> notice) {
        return new Screen(
                game,
                endings.with(game.current()),
                game.moves() == 0 ? Change.BEGUN : Change.RECALLED,
                notice.or(game::hint),
                Optional.empty());
    }

    /** A game as an answer has just left it, whether or not that was a move. */
    public static Screen after(Game game, EndingsFound endings, Answer answer, String typed, boolean moved) {
        EndingsFound found = endings.with(game.current());
        if (!moved) {
            return new Screen(game, found, Change.REMARKED, Optional.empty(), Optional.of(remark(game, answer, typed)));
        }
        Change change = answer == Command.UNDO
                ? Change.RECALLED
                : game.scrollback().size() == 1 ? Change.BEGUN : Change.ADVANCED;
        boolean mayBeASlip = answer == Command.RESTART && game.canUndo();
        Optional<Message> notice = mayBeASlip ? Optional.of(Message.of("player.restarted")) : game.hint();
        return new Screen(game, found, change, notice, Optional.empty());
    }

    /** The screen after a line is typed or a choice tapped. */
    public Screen answering(String typed) {
        Answer answer = Answer.to(game.current().prompt(), typed);
        return after(game.after(answer), endings, answer, typed, game.isChangedBy(answer));
    }

    /** Whether the player has just said that they are leaving. */
    boolean isFarewell() {
        return remark.filter(Remark::isFarewell).isPresent();
    }

    /** Whether the story is waiting for text, which needs a text box in either look. */
    boolean wantsText() {
        return game.current().prompt() instanceof Prompt.Type && !isFarewell();
    }

    /** The turns that were not on the screen before. */
    List<Turn> newTurns() {
        return switch (change) {
            case RECALLED, BEGUN -> game.scrollback();
            case ADVANCED -> List.of(game.current());
            case REMARKED -> List.of();
        };
    }

    private static Remark remark(Game game, Answer answer, String typed) {
        if (answer instanceof Answer.Refused refused) {
            return new Remark(answer == Answer.Refused.TOO_LONG ? "…" : typed, refused.message(), true, false);
        }
        if (answer == Command.QUIT) {
            return new Remark(typed, game.story().cover().farewell(), false, true);
        }
        Message message = answer == Command.HELP ? Message.of("player.help") : Answer.NOTHING_TO_UNDO;
        return new Remark(typed, message, false, false);
    }
}
