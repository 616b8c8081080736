package parlour.web.workshop;

import java.util.LinkedHashMap;
import java.util.Map;
import parlour.story.play.Answer;
import parlour.story.play.Game;
import parlour.story.play.Journal;
import parlour.story.play.JournalFormat;
import parlour.story.play.PlayPath;
import parlour.story.play.Resumed;
import parlour.story.play.Story;
import parlour.text.Plural;
import parlour.text.Printable;
import parlour.web.Visit;

/**
 * The game in the workshop's play pane, played afresh from its journal or from a path for each request.
 *
 * @param notice why the writer is not where they might expect, or empty
 */
public record Rehearsal(Game game, String notice) {
    private static final int LONGEST_VALUE = 200;
    private static final String TOO_SLOW = "This game takes too long to play again, so it has stopped part of the way.";

    /** The story's variables, each cut to a length that a pane can show. */
    public Map<String, String> variables() {
        Map<String, String> shown = new LinkedHashMap<>(game.variables());
        shown.replaceAll((name, value) -> Printable.shortened(value, LONGEST_VALUE));
        return shown;
    }

    /** Follows a form's {@code path}, or else its {@code journal} and then its {@code answer}. */
    static Rehearsal of(Story story, Visit visit, long seed, Allowance allowance) {
        if (!visit.field("path").isEmpty()) {
            Game game = PlayPath.parse(visit.field("path")).play(story, seed, soFar -> !allowance.isSpent());
            return new Rehearsal(
                    game, allowance.isSpent() && !game.current().prompt().isOver() ? TOO_SLOW : "");
        }
        if (visit.field("journal").isEmpty()) {
            return new Rehearsal(Game.start(story, seed), "");
        }
        Journal journal = JournalFormat.read(visit.field("journal"), "The game in the workshop");
        Resumed resumed = Game.resume(story, journal, () -> !allowance.isSpent());
        if (resumed.lostMoves() > 0) {
            String changed =
                    "The story has changed, so you have gone back " + Plural.of(resumed.lostMoves(), "move") + ".";
            return new Rehearsal(resumed.game(), allowance.isSpent() ? TOO_SLOW : changed);
        }
        Game game = resumed.game();
        if (!visit.has("answer")) {
            return new Rehearsal(game, "");
        }
        Answer answer = Answer.to(game.current().prompt(), visit.field("answer"));
        return new Rehearsal(
                game.after(answer),
                answer instanceof Answer.Refused refused ? refused.message().toString() : "");
    }
}
