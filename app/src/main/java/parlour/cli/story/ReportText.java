package parlour.cli.story;

import java.util.stream.Collectors;
import parlour.cli.Console;
import parlour.cli.Style;
import parlour.cli.Styled;
import parlour.story.check.Finish;
import parlour.story.check.Problem;
import parlour.story.check.Report;
import parlour.story.check.Trail;
import parlour.text.Plural;
import parlour.text.Printable;

/** Writes a check's report for people. What needs doing follows the endings, in the order to mend it. */
final class ReportText {
    private static final String INDENT = "    ";
    private static final int MOST_STEPS_IN_WORDS = 5;
    private static final int LONGEST_QUOTE = 72;
    private static final int MOST_LISTED = 1000;

    private final Console console;
    private final Report report;
    private final PathRation ration;
    private boolean isCut;

    ReportText(Console console, Report report) {
        this.console = console;
        this.report = report;
        this.ration = new PathRation(report);
    }

    /** @param story as it was typed, for the command that replays a path */
    void print(String story) {
        report.endings().stream().limit(MOST_LISTED).forEach(this::print);
        printRest(report.endings().size(), "ending");
        report.problems().stream().limit(MOST_LISTED).forEach(this::print);
        printRest(report.problems().size(), "problem");
        ration.remark().filter(remark -> isCut).ifPresent(console::say);
        report.remarks().forEach(remark -> console.say(remark.toString()));
        Style mood = !report.passed() ? Style.BAD : report.isClean() ? Style.GOOD : Style.BOLD;
        console.say(mood.on(report.verdict()));
        report.problems().stream()
                .filter(problem -> problem.trail().isPresent())
                .findFirst()
                .flatMap(Problem::path)
                .filter(path -> !story.equals("-"))
                .ifPresent(path -> console.notice(
                        "To see it happen: parlour story play " + StoryArgument.forShell(story) + " --path " + path));
    }

    private void print(Finish finish) {
        console.say(Style.GOOD.on("Ending").then(" at " + finish.position() + ": " + name(finish)), INDENT.length());
        print(finish.trail());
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
        problem.trail().ifPresent(this::print);
        console.print("");
    }

    private void print(Trail trail) {
        if (trail.length() > 0) {
            String last = trail.lastSteps(MOST_STEPS_IN_WORDS).stream()
                    .map(step -> shortened(step.toString()))
                    .collect(Collectors.joining(", "));
            String skipped = trail.length() > MOST_STEPS_IN_WORDS ? "… " : "";
            console.say(Styled.plain(INDENT + "after " + skipped + last), INDENT.length());
        }
        if (ration.allows(trail)) {
            console.print(Styled.plain(INDENT).then(Style.BOLD.on("--path " + trail.toPath())));
        } else {
            isCut = true;
        }
    }

    private void printRest(int count, String noun) {
        if (count > MOST_LISTED) {
            console.say("… and " + Plural.of(count - MOST_LISTED, "more " + noun) + ", which --format json lists.");
            console.print("");
        }
    }

    private static String shortened(String text) {
        return Printable.shortened(text, LONGEST_QUOTE);
    }
}
