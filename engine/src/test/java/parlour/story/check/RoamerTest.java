package parlour.story.check;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.story.check.CheckerTest.budget;
import static parlour.story.check.CheckerTest.compile;

import java.util.BitSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.story.play.Story;
import parlour.story.program.Program;
import parlour.testing.InkFiles;
import parlour.testing.Needs;

/** What walking finds in stories that are too big to search. */
class RoamerTest {
    @ParameterizedTest
    @CsvSource({"heresy2/heresy2.ink, 15000", "dog-ink-adventure/root.ink, 5000"})
    void roamingShowsAsMuchOfABigStoryAsRandomPlayDoesInAsManyMoves(String file, int allowed) {
        Program program = InkFiles.load(Needs.corpus().resolve("stories").resolve(file));
        RandomPlay play = new RandomPlay(program);
        for (int moves = 0; moves < allowed; ) {
            moves += play.game();
        }

        assertThat(roam(program, allowed).text().reached())
                .isGreaterThanOrEqualTo(play.shown().size());
    }

    @Test
    void roamingClimbsToAConditionThatRandomPlayNeverMeets() {
        Program program = compile("""
                VAR height = 0
                VAR noise = 1
                - (top)
                + [Climb]
                  ~ height++
                + [Slip]
                  ~ height -= 2
                + [Fall]
                  ~ height = 0
                + [Shout]
                  ~ noise = noise * 3 + RANDOM(1, 50)
                - {height > 150 && noise != 7: The summit. -> END}
                -> top
                """);
        RandomPlay play = new RandomPlay(program);
        IntStream.range(0, 60).forEach(game -> play.game());

        Report report = Outcome.checker(budget(60_000, 500, 8 << 20)).check(program);

        assertThat(play.shown()).noneMatch(line -> line.line() == 12);
        assertThat(report.endings()).hasSize(1);
    }

    @Test
    void roamingEmptiesALongListThatRandomPlayKeepsRefilling() {
        String guests = IntStream.range(0, 60).mapToObj(n -> "(guest" + n + ")").collect(Collectors.joining(", "));
        Program program = compile("LIST waiting = " + guests + "\n" + """
                - (top)
                + [Serve]
                  ~ waiting -= LIST_RANDOM(waiting)
                + [Ring the bell]
                  ~ waiting = LIST_ALL(waiting)
                + [Wait]
                - {not waiting: All served. -> END}
                -> top
                """);

        assertThat(roam(program, 12_000).findings().endings()).hasSize(1);
    }

    @Test
    void roamingFindsLuckThatComesOnceInMillions() {
        Program program = compile("""
                - (top)
                + [Dig]
                - {RANDOM(1, 5000) == 777 && RANDOM(1, 5000) > 4999: Treasure. -> END}
                -> top
                """);

        assertThat(roam(program, 6000).findings().endings()).hasSize(1);
    }

    @Test
    void roamingShowsTheInnkeeperALineThatRandomPlayDoesNotAndSaysThatItsMoneyHasNoLimit() {
        Program program = InkFiles.load(Needs.corpus().resolve("stories/innkeeper/story.ink"));
        RandomPlay play = new RandomPlay(program);
        for (int moves = 0; moves < 30_000; ) {
            moves += play.game();
        }

        CheckContext context = roam(program, 30_000);

        assertThat(context.text().sought().stream().mapToObj(program::position))
                .doesNotContainAnyElementsOf(play.shown());
        assertThat(context.text().reached()).isGreaterThan(play.shown().size());
        assertThat(context.census().remarks()).first().asString().startsWith("money seems to have no limit");
    }

    private static CheckContext roam(Program program, int moves) {
        Story story = Story.of(program);
        Allowance endless = new Allowance(() -> 0, 0, 1);
        CheckContext context = new CheckContext(story, story.runner(), budget(1, 1, 1 << 30), endless, progress -> {});
        context.census().lookThrough(context.slicer().lens(new BitSet()));
        context.scout(moves, endless);
        return context;
    }
}
