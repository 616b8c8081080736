package parlour.cli.story;

import java.util.List;
import java.util.Optional;
import parlour.cli.Console;
import parlour.cli.Style;
import parlour.cli.Styled;
import parlour.story.check.Directions;
import parlour.story.check.Finish;
import parlour.story.check.Problem;
import parlour.story.check.Report;
import parlour.story.play.PlayPath;
import parlour.story.program.Program;
import parlour.text.Printable;

/** Writes a check's report for people. What needs doing follows the endings, in the order to mend it. */
final class ReportText {
    private static final String INDENT = "    ";
    private static final int MOST_STEPS_IN_WORDS = 5;
    private static final int LONGEST_QUOTE = 72;

    private final Console console;
    private final Optional<Program> program;

    ReportText(Console console, Optional<Program> program) {
        this.console = console;
        this.program = program;
    }

    /** @param story as it was typed, for the command that replays a path */
    void print(Report report, String story) {
        report.endings().forEach(this::print);
        report.problems().forEach(this::print);
        report.remarks().forEach(remark -> console.say(remark.toString()));
        Style mood = !report.passed() ? Style.BAD : report.isClean() ? Style.GOOD : Style.BOLD;
        console.say(mood.on(report.verdict()));
        report.problems().stream()
                .flatMap(problem -> problem.path().stream())
                .findFirst()
                .filter(path -> !story.equals("-"))
                .ifPresent(path -> console.notice(
                        "To see it happen: parlour story play " + StoryArgument.forShell(story) + " --path " + path));
    }

    private void print(Finish finish) {
        console.say(Style.GOOD.on("Ending").then(" at " + finish.position() + ": " + name(finish)), INDENT.length());
        print(finish.path());
        console.print("");
    }

    private static String name(Finish finish) {
        boolean bySceneAlone =
                finish.ending().name().isEmpty() && !finish.scene().isEmpty();
        return finish.ending().announcement() + (bySceneAlone ? ", in " + finish.scene() : "");
    }

    private void print(Problem problem) {
        Styled title = (problem.kind().isWarning() ? Style.ACCENT : Style.BAD)
                .on(problem.kind().title());
        console.say(title.then(" at " + problem.position() + ": " + problem.message()), INDENT.length());
        String source = problem.diagnostic().sourceLine().strip();
        if (!source.isEmpty()) {
            console.print(Style.DIM.on(INDENT + "| " + shortened(source)));
        }
        problem.path().ifPresent(this::print);
        console.print("");
    }

    private void print(PlayPath path) {
        List<String> steps = Directions.along(path, program.orElseThrow());
        if (!steps.isEmpty()) {
            int skipped = Math.max(0, steps.size() - MOST_STEPS_IN_WORDS);
            List<String> last =
                    steps.stream().skip(skipped).map(ReportText::shortened).toList();
            console.say(
                    Styled.plain(INDENT + "after " + (skipped > 0 ? "… " : "") + String.join(", ", last)),
                    INDENT.length());
        }
        console.print(Styled.plain(INDENT).then(Style.BOLD.on("--path " + path)));
    }

    private static String shortened(String text) {
        return Printable.shortened(text, LONGEST_QUOTE);
    }
}
