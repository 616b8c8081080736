package parlour.story.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.story.program.Program;
import parlour.story.run.Choice;
import parlour.story.run.Line;
import parlour.story.run.Step;
import parlour.story.run.Stop;
import parlour.text.Message;

/** Turns what the runtime did into what a player is shown. */
final class Telling {
    /** An endless loop may have said one line thirty thousand times, and its error comes after them. */
    private static final int MOST_LINES_OF_A_LOOP = 30;

    private Telling() {}

    static Turn of(Program program, String answer, Step played) {
        List<Paragraph> paragraphs = new ArrayList<>(played.lines().size());
        int most = played.stop() == Stop.BUDGET ? MOST_LINES_OF_A_LOOP : Integer.MAX_VALUE;
        for (Line line : played.lines().subList(0, Math.min(most, played.lines().size()))) {
            Paragraph paragraph = Paragraph.of(line);
            // Above a divert, the tag lands on the first line beyond it, which is no part of this game.
            boolean isBeyond =
                    StoryTag.RESTART.isIn(line.tags()) && played.lines().size() > 1 && !namesEnding(line);
            if (paragraph.doesAnything() && !isBeyond) {
                paragraphs.add(paragraph);
            }
        }
        return new Turn(answer, List.copyOf(paragraphs), prompt(program, played), played.address());
    }

    static Prompt prompt(Program program, Step played) {
        if (meetsRestart(played)) {
            return new Prompt.Ended(Ending.of(played.lines()));
        }
        if (played.stop().isFailure()) {
            return new Prompt.Failed(program.diagnostic(played.address(), played.problem()));
        }
        if (played.stop().isEnding()) {
            return new Prompt.Ended(Ending.of(played.lines()));
        }
        if (played.stop() == Stop.PAUSED) {
            return new Prompt.Type(variable(program, last(played).tags()).orElseThrow());
        }
        List<Option> options = new ArrayList<>();
        for (Choice choice : played.choices()) {
            options.add(Option.of(options.size() + 1, choice.text(), choice.tags()));
        }
        if (!options.isEmpty() && options.stream().noneMatch(Option::available)) {
            return new Prompt.Failed(
                    program.diagnostic(played.choices().get(0).address(), Message.of("play.nothing-clickable")));
        }
        return new Prompt.Choose(List.copyOf(options));
    }

    static boolean pausesAfter(Program program, String tag) {
        return StoryTag.RESTART.isIn(List.of(tag))
                || variable(program, List.of(tag)).isPresent();
    }

    /** One line before the tag is taken for the words of the choice. */
    static boolean restarts(Step played) {
        return meetsRestart(played)
                && played.lines().stream().noneMatch(Telling::namesEnding)
                && played.lines().subList(0, played.lines().size() - 1).stream()
                                .filter(line -> !line.text().isBlank())
                                .count()
                        <= 1;
    }

    private static boolean meetsRestart(Step played) {
        return !played.lines().isEmpty() && StoryTag.RESTART.isIn(last(played).tags());
    }

    private static boolean namesEnding(Line line) {
        return !StoryTag.ENDING.all(line.tags()).isEmpty();
    }

    private static Line last(Step played) {
        return played.lines().get(played.lines().size() - 1);
    }

    /** An {@code input} tag that names no variable is meant for another player. */
    private static Optional<String> variable(Program program, List<String> tags) {
        return StoryTag.INPUT.all(tags).stream()
                .filter(name -> program.global(name).isPresent())
                .findFirst();
    }
}
