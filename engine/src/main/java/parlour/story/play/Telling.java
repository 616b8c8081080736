package parlour.story.play;

import java.util.ArrayList;
import java.util.List;
import parlour.story.program.Program;
import parlour.story.run.Choice;
import parlour.story.run.Line;
import parlour.story.run.Stop;
import parlour.text.Spelling;

/** Turns what the runtime did into what a player is shown. */
final class Telling {
    private Telling() {}

    static Turn of(Program program, String answer, parlour.story.run.Step played) {
        List<Paragraph> paragraphs = played.lines().stream()
                .map(line -> Paragraph.of(line.text(), line.tags()))
                .filter(Paragraph::showsAnything)
                .toList();
        return new Turn(answer, paragraphs, prompt(program, played));
    }

    static Prompt prompt(Program program, parlour.story.run.Step played) {
        if (played.stop().isFailure()) {
            return new Prompt.Failed(program.diagnostic(played.address(), played.problem()));
        }
        if (played.stop().isEnding()) {
            return new Prompt.Ended(Ending.of(played.lines()));
        }
        if (played.stop() == Stop.PAUSED) {
            return input(program, played.lines().get(played.lines().size() - 1));
        }
        List<Option> options = new ArrayList<>();
        for (Choice choice : played.choices()) {
            options.add(Option.of(options.size() + 1, choice.text(), choice.tags()));
        }
        return new Prompt.Choose(List.copyOf(options));
    }

    private static Prompt input(Program program, Line asking) {
        String variable = Tag.INPUT.first(asking.tags()).orElse("");
        if (program.global(variable).isPresent()) {
            return new Prompt.Type(variable);
        }
        String hint = Spelling.didYouMean(variable, program.globals());
        return new Prompt.Failed(program.diagnostic(
                asking.address(),
                "there is no variable called \"" + variable + "\" to keep the answer in."
                        + (hint.isEmpty() ? " Add VAR " + variable + " = \"\" at the top of the story." : hint)));
    }
}
