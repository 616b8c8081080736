package parlour.story.check;

import java.util.ArrayList;
import java.util.List;
import parlour.story.markup.Prose;
import parlour.story.play.PlayPath;
import parlour.story.program.Program;
import parlour.story.run.Dice;
import parlour.story.run.Draw;
import parlour.story.run.Runner;
import parlour.story.run.Step;

/** Puts a path into words. */
public final class Directions {
    private Directions() {}

    /** Each step of a path that a check gave for this story: a choice's text in quotes, or what a draw must give. */
    public static List<String> along(PlayPath path, Program program) {
        List<String> steps = new ArrayList<>();
        Dice scripted = path.dice(Draw::min);
        int[] drawsLeft = {path.draws().size()};
        Dice dice = draw -> {
            int outcome = scripted.roll(draw);
            if (drawsLeft[0]-- > 0) {
                steps.add(describe(draw, outcome));
            }
            return outcome;
        };
        Runner runner = new Runner(program);
        Step turn = runner.start(dice);
        for (int step = 0; step < path.choices().size(); step++) {
            int index = path.choice(step, turn.choices().size()) - 1;
            String words = Prose.of(turn.choices().get(index).text()).plain();
            steps.add(words.startsWith("\"") || words.startsWith("“") ? words : '"' + words + '"');
            // The last turn may be an endless loop, which is not worth playing unless it has draws to tell of.
            if (step + 1 < path.choices().size() || drawsLeft[0] > 0) {
                turn = runner.choose(turn.state(), index, dice);
            }
        }
        return steps;
    }

    private static String describe(Draw draw, int outcome) {
        return switch (draw.kind()) {
            case RANDOM -> "RANDOM(" + draw.min() + ", " + draw.max() + ") gives " + outcome;
            case SHUFFLE -> "a shuffle picks " + outcome + " of " + draw.max();
            case LIST_RANDOM -> "LIST_RANDOM picks " + outcome + " of " + draw.max();
        };
    }
}
