package parlour.story.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.story.program.Program;
import parlour.testing.InkFiles;
import parlour.testing.Needs;

/** Stories with far more states than any search could visit one by one. */
class SetSearchTest {
    private static final int ROOMS = 30;

    private static String each(String pattern) {
        return IntStream.range(0, ROOMS)
                .mapToObj(n -> pattern.replace("%d", String.valueOf(n)))
                .collect(Collectors.joining());
    }

    private static Report check(String story) {
        Program program = Ink.compile(StoryFiles.of("story.ink", story)).orThrow();
        Report report = Outcome.checker(100_000).check(program);
        Outcome.assertPathsReplay(program, report);
        assertThat(report.complete()).as(report.remarks().toString()).isTrue();
        return report;
    }

    private static List<String> problems(Report report) {
        return report.problems().stream()
                .map(problem -> problem.kind().id()
                        + problem.trail().map(trail -> " " + trail.choices()).orElse(""))
                .toList();
    }

    @Test
    void aHubOfOnceOnlyChoicesRunsOutAfterTheLastOfThem() {
        Report report =
                check("-> hub\n=== hub ===\n" + each("* Ask about %d. -> hub\n") + "* {TURNS() < 3} [Go] -> END\n");

        assertThat(problems(report)).containsExactly("dead-end " + ROOMS);
    }

    @Test
    void flagsAndACounterThatOpenTheLastDoorAreFollowedToTheShortestWay() {
        Report report = check(each("VAR lit%d = false\n") + "VAR lamps = 0\n-> hub\n=== hub ===\n"
                + each("+ [Room %d] -> room%d\n") + "+ {lamps >= 20 && lit7} [Door] -> END\n"
                + "+ {lamps > 30} [Vault] Gold. -> END\n"
                + each("=== room%d ===\n+ {not lit%d} [Light]\n~ lit%d = true\n~ lamps++\n+ [Back]\n- -> hub\n"));

        assertThat(report.endings())
                .extracting(finish -> finish.trail().choices())
                .containsExactly(41);
        assertThat(problems(report)).containsExactly("unreachable");
        assertThat(report.states()).isGreaterThan(1L << ROOMS);
    }

    @Test
    void aTrapThatNeedsEveryItemOfABagIsFound() {
        String all = each("item%d, ") + "key";
        Report report = check("LIST bag = " + all + "\n~ bag += key\n-> hub\n=== hub ===\n"
                + each("+ {bag !? item%d} [Take %d]\n~ bag += item%d\n-> hub\n")
                + "+ [Rest] -> hub\n+ {bag !? (" + all + ")} [Squeeze out] -> END\n");

        assertThat(problems(report)).containsExactly("trap " + ROOMS);
    }

    @Test
    void anEndlessWorldOfIndependentPartsIsProvedFreeOfErrors() {
        Report report = check(each("VAR dial%d = 1\n") + "- (top)\n"
                + each("+ [Turn %d]\n~ dial%d = dial%d % 5 + 1\nIt reads {60 / dial%d}.\n") + "- -> top\n");

        assertThat(report.verdict()).isEqualTo("Complete: no endings, no problems.");
    }

    @Test
    void aLessonBookWithBillionsOfStatesIsCompleted() {
        Program program = InkFiles.load(Needs.corpus().resolve("stories/ink-book/main.ink"));

        Report report = Outcome.checker(200_000).check(program);

        assertThat(report.verdict()).isEqualTo("Complete: no endings, 10 problems, 1 warning.");
        Outcome.assertPathsReplay(program, report);
    }
}
