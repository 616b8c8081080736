package parlour.web.stories;

import java.util.List;
import java.util.Map;
import parlour.app.SavedGames.Outcome;
import parlour.story.play.Answer;
import parlour.story.play.Turn;
import parlour.web.Visit;

/**
 * What the page's script needs to show the result of an answer.
 *
 * @param log HTML to add to the story so far or, if {@code replaces}, to stand in its place
 * @param paced whether its lines are new to the player, and so come one by one
 * @param passed whether the answer was for a question that has passed
 */
record Update(
        String turn,
        String log,
        boolean replaces,
        boolean paced,
        boolean passed,
        String choices,
        boolean wantsText,
        String endings,
        String notice) {

    static Update of(Screen screen, Outcome outcome, Visit visit) {
        Answer answer = outcome.answer().orElse(null);
        boolean forward = answer instanceof Answer.Picked || answer instanceof Answer.Typed;
        boolean replaces = screen.remark().isEmpty() && (!forward || screen.clears());
        List<Turn> turns = replaces ? screen.turns() : forward ? List.of(screen.current()) : List.of();
        return new Update(
                screen.sitting().turn(),
                visit.fragment("stories/log", Map.of("screen", screen, "turns", turns)),
                replaces,
                forward || answer == Answer.Command.RESTART,
                answer == null,
                visit.fragment("stories/choices", Map.of("screen", screen)),
                screen.wantsText(),
                visit.fragment(
                        "stories/endings", Map.of("endings", screen.sitting().endings())),
                screen.notice());
    }
}
