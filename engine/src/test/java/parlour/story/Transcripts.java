package parlour.story;

import java.util.List;
import java.util.regex.Pattern;
import parlour.story.files.StoryFiles;
import parlour.story.program.Program;
import parlour.story.run.Dice;
import parlour.story.run.Line;
import parlour.story.run.Runner;
import parlour.story.run.Step;

/** Plays a story as ink's own player does, for comparing with recorded transcripts. */
public final class Transcripts {
    private Transcripts() {}

    /** What a player sees who types these choice numbers. A failure is shown as its stop, line and reason. */
    public static String play(Program program, List<Integer> answers) {
        Runner runner = new Runner(program);
        Dice dice = Dice.seeded(1);
        StringBuilder out = new StringBuilder();
        Step turn = runner.start(dice);
        for (int next = 0; ; next++) {
            for (Line line : turn.lines()) {
                out.append(line.text()).append(line.complete() ? "\n" : "");
                out.append(line.tags().isEmpty() ? "" : "# tags: " + String.join(", ", line.tags()) + "\n");
            }
            if (turn.stop().isFailure()) {
                out.append(turn.stop())
                        .append(" line ")
                        .append(program.position(turn.address()).line())
                        .append(": ")
                        .append(turn.problem());
            }
            if (turn.choices().isEmpty()) {
                return out.toString();
            }
            out.append('\n');
            for (int index = 0; index < turn.choices().size(); index++) {
                out.append(index + 1)
                        .append(": ")
                        .append(turn.choices().get(index).text())
                        .append('\n');
            }
            out.append("?> ");
            if (next == answers.size()) {
                return out.toString();
            }
            turn = runner.choose(turn.state(), answers.get(next) - 1, dice);
        }
    }

    /** The program of a one-file story. */
    public static Program compile(String source) {
        return Ink.compile(StoryFiles.of("story.ink", source)).orThrow();
    }

    /** The program that a story gives after being written as JSON and read back. */
    public static Program throughJson(Compilation compilation) {
        return Ink.compile(StoryFiles.of("story.json", compilation.json())).orThrow();
    }

    /** The numbers in a text. */
    public static List<Integer> answers(String text) {
        return Pattern.compile("\\d+")
                .matcher(text)
                .results()
                .map(found -> Integer.valueOf(found.group()))
                .toList();
    }
}
