package parlour.story.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.story.play.Story;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.run.Step;
import parlour.testing.Fuzzer;
import parlour.testing.InkFiles;
import parlour.testing.Needs;
import parlour.text.Position;

/** Holds the reduced search to a plain one. {@code -Dstories=20000 -Dfirst=1000} tries more stories. */
class SoundnessTest {
    private static final int STORIES = Integer.getInteger("stories", 160);
    private static final int FIRST = Integer.getInteger("first", 0);
    private static final int CHECKER_MOVES = 6000;
    private static final int PLAIN_TURNS = 2500;
    private static final int LONGEST_DAMAGED = 1200;

    /** How often each comparison was really made. */
    private final Map<String, Integer> tally = new TreeMap<>();

    /** With room for no state, a check can finish only by sets. */
    private int mostStates = Integer.MAX_VALUE;

    @Test
    void theReducedSearchFindsWhatThePlainOneDoesAndItsPathsReplay() {
        compareOnRandomStories();
    }

    @Test
    void soDoesTheSearchBySets() {
        mostStates = 1;
        compareOnRandomStories();
    }

    private void compareOnRandomStories() {
        for (int seed = FIRST; seed < FIRST + STORIES; seed++) {
            String text = RandomStory.of(seed);
            try {
                compare(Ink.compile(StoryFiles.of("story.ink", text)).orThrow());
            } catch (AssertionError | RuntimeException failure) {
                throw new AssertionError("Story " + seed + ": " + failure.getMessage() + "\n" + text, failure);
            }
        }
        assertThat(tally).containsKeys("trap", "dead-end", "runtime-error", "unreachable", "partial");
        assertThat(tally.get("both finished")).isGreaterThan(STORIES / 4);
        assertThat(tally.get("only the reduced search finished")).isGreaterThan(STORIES / 10);
    }

    @Test
    void theSearchesAgreeOnInksConformanceCases() throws IOException {
        try (Stream<Path> files = Files.walk(Needs.corpus().resolve("ink-proof"))) {
            for (Path file : files.filter(path -> path.endsWith("story.ink") || path.endsWith("bytecode.json"))
                    .toList()) {
                try {
                    Ink.compile(InkFiles.read(file)).program().ifPresent(this::compare);
                } catch (AssertionError | RuntimeException failure) {
                    throw new AssertionError(file + ": " + failure.getMessage(), failure);
                }
            }
        }
        assertThat(tally.get("both finished")).isGreaterThan(120);
    }

    @Test
    @Tag("fuzz")
    void theSearchesAgreeOnDamagedStoriesAndDamagedBytecode() throws IOException {
        List<String> sources = new ArrayList<>();
        for (String name : VerdictTest.stories()) {
            sources.add(Files.readString(VerdictTest.FOLDER.resolve(name)));
        }
        // These spend a whole budget on every try.
        sources.removeIf(text -> text.startsWith("// partial") || text.contains("endless-loop"));
        // The plain search cannot tell a typed answer in an ending's name from its other words.
        sources.removeIf(text -> text.contains("# input") && text.contains("# ending"));
        List<String> compiled = sources.stream()
                .map(text -> Ink.compile(StoryFiles.of("story.ink", text)).json())
                .toList();
        Consumer<String> check = text -> {
            // The clock here counts moves, so it does not bound a story whose every move is huge.
            if (text.length() < LONGEST_DAMAGED) {
                Ink.compile(StoryFiles.of("story.ink", text)).program().ifPresent(this::compare);
            }
        };

        Fuzzer.of(sources)
                .withTokens("\n->->\n", "\n<- top\n", "\n-> top ->\n", "ref ", "\n- ", "\n* ", "-1")
                .run(check::accept);
        Fuzzer.of(compiled)
                .withTokens("\"pop\",", "\"du\",", "\"ev\",1,\"/ev\",", "\"thread\",", "\"~ret\",", "\"done\",")
                .run(check::accept);

        assertThat(tally.get("both finished")).isGreaterThan(100);
    }

    private void compare(Program program) {
        Story story = Story.of(program);
        Report report = Outcome.checker(new Budget(Duration.ofNanos(CHECKER_MOVES), mostStates, 200 << 20))
                .check(story, story.runner().withBudget(PlainSearch.STEPS));
        Outcome.assertPathsReplay(program, report);
        report.problems().stream()
                .map(problem -> problem.kind().id())
                .distinct()
                .forEach(this::count);
        List<Problem> traps = ofKind(report, Problem.Kind.TRAP);
        traps.forEach(trap -> assertNoEndingLiesBeyond(program, trap));
        if (!report.complete()) {
            count("partial");
            assertThat(ofKind(report, Problem.Kind.UNREACHABLE)).isEmpty();
            return;
        }
        PlainSearch plain = new PlainSearch(program, runner -> runner::start, PLAIN_TURNS);
        Map<String, Integer> outcomes = outcomes(report);
        assertThat(outcomes.keySet()).containsAll(plain.outcomes.keySet());
        if (mostStates > 1 || !report.endings().isEmpty()) {
            plain.outcomes.forEach((outcome, choices) ->
                    assertThat(outcomes.get(outcome)).as(outcome).isLessThanOrEqualTo(choices));
        }
        for (Problem passage : ofKind(report, Problem.Kind.UNREACHABLE)) {
            assertThat(plain.shown)
                    .noneMatch(line -> line.file().equals(passage.position().file())
                            && line.line() >= passage.position().line()
                            && line.line() <= passage.lastLine());
        }
        count(plain.finished ? "both finished" : "only the reduced search finished");
        if (plain.finished && !plain.typed) {
            assertThat(outcomes).containsOnlyKeys(plain.outcomes.keySet());
            // By sets, a choice counts as seen once it is gathered, even if its turn then stops before asking.
            Set<Position> most = new HashSet<>(plain.shown);
            most.addAll(mostStates > 1 ? Set.of() : plain.unasked);
            assertThat(report.coverage().reached()).isBetween(plain.shown.size(), most.size());
            boolean endless = report.endings().isEmpty() && !PlainSearch.uses(program, Op.END);
            Set<Position> trapped = endless ? Set.of() : plain.trapped();
            assertThat(traps.isEmpty()).as("no traps").isEqualTo(trapped.isEmpty());
            assertThat(trapped)
                    .containsAll(traps.stream().map(Problem::position).toList());
        }
    }

    private static void assertNoEndingLiesBeyond(Program program, Problem trap) {
        Step there = Outcome.follow(
                program,
                trap.path().orElseThrow(),
                turn -> Outcome.question(program, turn).equals(trap.position()));
        PlainSearch onward = new PlainSearch(program, runner -> dice -> there, PLAIN_TURNS / 5);
        assertThat(onward.outcomes.keySet()).noneMatch(outcome -> outcome.startsWith("ending"));
    }

    private static Map<String, Integer> outcomes(Report report) {
        Map<String, Integer> outcomes = new HashMap<>();
        report.endings()
                .forEach(finish -> outcomes.merge(
                        Outcome.of(finish.ending(), finish.position()),
                        finish.path().choices().size(),
                        Math::min));
        for (Problem problem : report.problems()) {
            if (problem.kind() != Problem.Kind.TRAP
                    && !problem.kind().isWarning()
                    && problem.trail().isPresent()) {
                outcomes.merge(
                        Outcome.of(problem.kind(), problem.position()),
                        problem.path().orElseThrow().choices().size(),
                        Math::min);
            }
        }
        return outcomes;
    }

    private static List<Problem> ofKind(Report report, Problem.Kind kind) {
        return report.problems().stream()
                .filter(problem -> problem.kind() == kind)
                .toList();
    }

    private void count(String what) {
        tally.merge(what, 1, Integer::sum);
    }
}
