package parlour.story.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import parlour.story.Ink;
import parlour.story.edit.StarterStory;
import parlour.story.files.StoryFiles;
import parlour.story.program.Program;
import parlour.testing.InkFiles;
import parlour.testing.Needs;
import parlour.text.Language;

class CheckerTest {
    /** Has no last state, and an ending that lies further off than any search here goes. */
    private static final String BOUNDLESS = """
            VAR x = 0
            VAR y = 0
            - (top) Walk.
            + [East] {step(x, 1)}
            + [West] {step(x, -1)}
            + [North] {step(y, 1)}
            + [South] {step(y, -1)}
            + {x * y == 1000000} [Dig] Gold! -> END
            - -> top
            === function step(ref along, by) ===
            ~ along += by
            """;

    static Program compile(String text) {
        return Ink.compile(StoryFiles.of("story.ink", text)).orThrow();
    }

    static Budget budget(int moves, int states, long bytes) {
        return new Budget(Duration.ofNanos(moves), states, bytes);
    }

    @Test
    void everyBundledStoryIsCompleteAndFreeOfProblemsWithinAServersBudget() throws Exception {
        List<Program> programs = new ArrayList<>(List.of(compile(StarterStory.ink(Language.ENGLISH))));
        try (Stream<Path> stories = Files.list(Path.of("src/main/resources/parlour/stories"))) {
            stories.filter(file -> file.toString().endsWith(".ink"))
                    .map(InkFiles::load)
                    .forEach(programs::add);
        }
        assertThat(programs).hasSizeGreaterThan(3);
        for (Program program : programs) {
            Report report = Outcome.checker(Budget.shared(Duration.ofNanos(500_000), 1L << 30))
                    .check(program);

            assertThat(report.complete()).as(program.name()).isTrue();
            assertThat(report.problems()).as(program.name()).isEmpty();
            assertThat(report.remarks()).as(program.name()).isEmpty();
            assertThat(report.endings()).as(program.name()).isNotEmpty();
            Outcome.assertPathsReplay(program, report);
        }
    }

    @Test
    void theInterceptHasFourEndingsAndRandomPlayShowsNothingThatWasCalledUnreachable() {
        Program program = InkFiles.load(Needs.corpus().resolve("stories/the-intercept/TheIntercept.ink"));

        Report report = Outcome.checker(100_000).check(program);

        assertThat(report.complete()).isTrue();
        assertThat(report.endings())
                .extracting(finish -> finish.path().choices().size())
                .containsExactly(31, 31, 32, 20);
        assertThat(report.problems())
                .isNotEmpty()
                .allMatch(problem -> problem.kind().isWarning());
        Outcome.assertPathsReplay(program, report);
        RandomPlay play = new RandomPlay(program);
        IntStream.range(0, 3000).forEach(game -> play.game());
        for (Problem passage : report.problems()) {
            assertThat(play.shown())
                    .noneMatch(line -> line.line() >= passage.position().line() && line.line() <= passage.lastLine());
        }
    }

    @Test
    void outOfTimeNothingIsCalledATrapOrUnreachable() {
        Report report = Outcome.checker(2000).check(compile(BOUNDLESS));

        assertThat(report.problems()).isEmpty();
        assertThat(report.coverage().unreachableScenes()).isEmpty();
        assertThat(report.remarks()).first().asString().contains("ran out of time");
        assertThat(report.verdict())
                .isEqualTo("Partial: no endings, no problems so far, with 83% of the text reached.");
    }

    @Test
    void aPartialVerdictNamesWhatHasNoLimitAndOffersNoLongerSearch() {
        Report report = Outcome.checker(60_000).check(compile("""
                VAR gold = 0
                - (top)
                + [Bet]
                  ~ gold += RANDOM(-40, 40)
                + {gold * gold == 2} [Leave] -> END
                - -> top
                """));

        assertThat(report.remarks())
                .anyMatch(remark -> remark.kind() == Remark.Kind.BOUNDLESS
                        && remark.toString().startsWith("gold "));
        assertThat(report.moreTimeCanHelp()).isFalse();
    }

    @Test
    void aLongerSearchIsOfferedOnlyWhenTimeIsWhatWasShort() {
        Program corridor = compile("* [On]\n-\n".repeat(300) + "-> END\n");
        Program riddle = compile("VAR word = \"\"\nSay? # input: word\n{word ? \"x\": -> END}\n-> END\n");

        assertThat(Outcome.checker(100).check(corridor).moreTimeCanHelp()).isTrue();
        assertThat(Outcome.checker(5000).check(corridor).moreTimeCanHelp()).isFalse();
        assertThat(Outcome.checker(5000).check(riddle).complete()).isFalse();
        assertThat(Outcome.checker(5000).check(riddle).moreTimeCanHelp()).isFalse();
    }

    @Test
    void textBehindADoorThatNeverOpensNeedsNoSearchOfItsOwn() {
        Report report = Outcome.checker(3000).check(compile("""
                VAR gold = 0
                VAR code = 0
                - (top)
                + [Bet]
                  ~ gold += RANDOM(-40, 40)
                  -> top
                + {code == 1337} [Open]
                  {gold * gold == 2: A strange sum.}
                + [Leave]
                - -> END
                """));

        assertThat(report.verdict()).isEqualTo("Complete: 1 ending, 1 warning.");
    }

    @Test
    void aVerdictThatIsPartialOnlyForItsTextSaysThatTheEndingsAreAllKnown() {
        Report report = Outcome.checker(3000).check(compile("""
                VAR gold = 0
                - (top)
                + [Bet]
                  ~ gold += RANDOM(-40, 40)
                  {gold * gold == 2:
                    A strange sum.
                  }
                  -> top
                + [Leave] -> END
                """));

        assertThat(report.complete()).isFalse();
        assertThat(report.remarks()).first().asString().startsWith("Every ending and problem is listed");
    }

    @Test
    void aSearchStopsAtItsLimitOfStatesOrOfMemory() {
        Report byStates = Outcome.checker(budget(20_000, 100, 1 << 30)).check(compile(BOUNDLESS));
        Report byBytes = Outcome.checker(budget(20_000, 1 << 30, 400_000)).check(compile(BOUNDLESS));

        assertThat(byStates.states()).isEqualTo(100);
        assertThat(byBytes.states()).isBetween(200L, 3000L);
        for (Report report : List.of(byStates, byBytes)) {
            assertThat(report.complete()).isFalse();
            assertThat(report.remarks()).first().asString().contains("ran out of");
        }
    }

    @Test
    void longStringsCountAgainstTheMemory() {
        String story = "VAR log = \"" + "x".repeat(50_000) + "\"\n" + """
                - (top)
                + [A]
                  ~ log += "a"
                + [B]
                  ~ log += "b"
                - {log == "": -> END}
                -> top
                """;

        Report report = Outcome.checker(budget(3000, 1 << 30, 4 << 20)).check(compile(story));

        assertThat(report.states()).isLessThan(80);
        assertThat(report.complete()).isFalse();
    }

    @Test
    void aStoryWithNoRoomToBeAnalysedIsSearchedByWholeStates() {
        String padding = "Words.\n".repeat(2000);

        Report report = Outcome.checker(budget(20_000, 1000, 200_000))
                .check(compile(padding + "* [A] -> END\n* [B] {1 / RANDOM(0, 1)} -> END\n"));

        assertThat(report.verdict()).isEqualTo("Complete: 2 endings, 1 problem.");
    }

    @Test
    void aCheckStopsAtOnceWhenTimeIsCalled() {
        Timekeeper called = new Timekeeper() {
            @Override
            public long nanoTime() {
                return 0;
            }

            @Override
            public boolean callsTime() {
                return true;
            }
        };

        assertThat(new Checker(Budget.alone(Duration.ofHours(1), 1L << 30), called)
                        .check(compile(BOUNDLESS))
                        .complete())
                .isFalse();
    }

    @Test
    void aStoryWithNoEndIsEndlessByDesign() {
        Report report =
                Outcome.checker(1000).check(compile("- (top)\n+ [Stroke the cat] -> top\n+ [Feed it] -> top\n"));

        assertThat(report.verdict()).isEqualTo("Complete: no endings, no problems.");
        assertThat(report.remarks()).singleElement().asString().contains("endless by design");
    }

    @Test
    void aStoryThatOnlyBreaksIsNotEndlessByDesign() {
        Report report = Outcome.checker(1000).check(compile("-> a\n=== a ===\nWords.\n"));

        assertThat(report.problems()).extracting(Problem::kind).containsExactly(Problem.Kind.DEAD_END);
        assertThat(report.remarks()).isEmpty();
    }

    @Test
    void aStoryThatIsAllKnotsIsToldWherePlayStarts() {
        Report report = Outcome.checker(1000).check(compile("=== start ===\nHello.\n-> END\n"));

        assertThat(report.problems())
                .extracting(Problem::message)
                .singleElement()
                .asString()
                .contains("-> start");
        assertThat(report.passed()).isFalse();
    }

    @Test
    void anEndlessLoopThatManyStatesOfferIsPlayedOnce() {
        String hub = IntStream.range(0, 9)
                .mapToObj(n -> "* [Ask " + n + "] -> top\n")
                .collect(Collectors.joining());
        Program program = compile("- (top)\n" + hub + "+ [Spin] -> spin\n+ [Go] -> END\n=== spin ===\n-> spin\n");
        int movesWithoutTheLoop = 9 * 256 + 512;

        Report report = Outcome.checker((movesWithoutTheLoop + 100) * 4 / 3).check(program);

        assertThat(report.verdict()).isEqualTo("Complete: 1 ending, 1 problem.");
    }

    @Test
    void unreachableLinesAreGroupedIntoPassagesWithinAScene() {
        Report report = Outcome.checker(1000).check(compile("""
                Seen.
                {false:
                    One.

                    Two.
                }
                Seen {false:but not this|in part}.
                -> END
                === attic ===
                Three.
                -> END
                """));

        assertThat(report.problems())
                .extracting(problem -> problem.position().line() + "-" + problem.lastLine())
                .containsExactly("3-5", "10-10");
        assertThat(report.coverage().unreachableScenes()).containsExactly("attic");
        assertThat(report.passed()).isTrue();
    }

    @Test
    void aLongStoryOfManyChoicesIsCheckedInOneStateEach() {
        String story = IntStream.range(0, 2000)
                .mapToObj(n -> "=== k%d ===\n* [A] -> k%d\n* [B] -> k%d\n"
                        .replaceFirst("%d", "" + n)
                        .replace("%d", "" + (n + 1)))
                .collect(Collectors.joining("", "-> k0\n", "=== k2000 ===\n-> END\n"));

        Report report = Outcome.checker(20_000).check(compile(story));

        assertThat(report.complete()).isTrue();
        assertThat(report.states()).isEqualTo(2001);
    }

    @Test
    void theWatcherHearsOfProgress() {
        List<Progress> heard = new ArrayList<>();

        Report report = Outcome.checker(10_000).watchedBy(heard::add).check(compile(BOUNDLESS));

        assertThat(heard)
                .extracting(Progress::states)
                .isSorted()
                .hasSizeGreaterThan(2)
                .endsWith(report.states());
    }
}
