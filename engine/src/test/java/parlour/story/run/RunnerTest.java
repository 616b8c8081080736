package parlour.story.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static parlour.story.Transcripts.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import parlour.story.program.Program;
import parlour.story.program.Value;

class RunnerTest {
    private static final Dice NO_DICE = draw -> {
        throw new AssertionError("Unexpected " + draw);
    };

    @Test
    void aStateIsUntouchedByPlayingOnFromIt() {
        Runner runner =
                new Runner(compile("VAR n = 0\n- (top)\n~ temp t = n\n* [a]\n~ n++\n~ t += 5\n- {n} {t} {top}"));
        State before = runner.start(NO_DICE).state();

        assertThat(texts(runner.choose(before, 0, NO_DICE))).containsExactly("1 5 1");
        assertThat(texts(runner.choose(before, 0, NO_DICE))).containsExactly("1 5 1");
        assertThat(before).isEqualTo(runner.start(NO_DICE).state());
        assertThatIllegalArgumentException().isThrownBy(() -> runner.choose(before, 1, NO_DICE));
    }

    @Test
    void aPauseLetsAVariableBeSetBeforeTheNextLineReadsIt() {
        Runner runner = new Runner(
                        compile("VAR name = \"\"\nHello. # mood\nName? # input: name\n~ temp copy = name\nHi, {copy}."))
                .pausingAfter(tag -> tag.startsWith("input:"));
        Step asked = runner.start(NO_DICE);

        assertThat(asked.stop()).isEqualTo(Stop.PAUSED);
        assertThat(texts(asked)).containsExactly("Hello.", "Name?");
        assertThat(texts(runner.resume(asked.state().with("name", Value.of("Ann")), NO_DICE)))
                .containsExactly("Hi, Ann.");
    }

    @Test
    void aSearchCanTryEveryOutcomeOfADrawFromOneState() {
        Runner runner = new Runner(compile("<- aside\n{10 + RANDOM(1, 3)}\n-> DONE\n=== aside\n* a -> END"))
                .pausingBeforeDraws(address -> true);
        Step waiting = runner.start(NO_DICE);

        assertThat(waiting.state().draw()).contains(new Draw(Draw.Kind.RANDOM, waiting.address(), 1, 3));
        for (int outcome : List.of(1, 2, 3)) {
            Step turn = runner.resume(waiting.state(), draw -> outcome);
            assertThat(texts(turn)).containsExactly(Integer.toString(10 + outcome));
            assertThat(turn.choices()).hasSize(1);
        }
    }

    @Test
    void aShuffleDealsEveryPartBeforeItRepeatsAny() {
        List<Integer> sizes = new ArrayList<>();
        Step turn = new Runner(compile("- (top) {~a|b|c}\n{top < 6: -> top}")).start(draw -> {
            sizes.add(draw.max());
            return 2;
        });

        assertThat(texts(turn)).containsExactly("b", "c", "a", "b", "c", "a");
        assertThat(sizes).containsExactly(3, 2, 3, 2);
    }

    @Test
    void aStoryThatSeedsItselfNeedsNoDiceAndRepeats() {
        String draws = "~ SEED_RANDOM(7)\n{RANDOM(1, 1000000)} {RANDOM(1, 1000000)}\n";
        List<String> lines = texts(new Runner(compile(draws + draws)).start(NO_DICE));

        assertThat(lines.get(0)).isEqualTo(lines.get(1));
        assertThat(lines.get(0).split(" ")).doesNotHaveDuplicates();
    }

    @Test
    void theTextOfAHiddenChoiceIsNotObserved() {
        Program program =
                compile("VAR n = 0\nSeen.\n* {n} hidden {f()}\n* shown {n}\n  later\n=== function f()\nwords");
        Set<Integer> lines = new TreeSet<>();
        new Runner(program)
                .observing(address -> lines.add(program.position(address).line()))
                .start(NO_DICE);

        assertThat(lines).containsExactly(2, 4);
    }

    @Test
    void aChoiceIsNamedByItsSceneLabelAndText() {
        Runner runner = new Runner(compile("-> cave\n=== cave\n= mouth\n* (leave) Go[ home] now -> END"));

        assertThat(runner.name(runner.start(NO_DICE).choices().get(0)))
                .isEqualTo(new ChoiceName("cave.mouth", "leave", "Go home"));
    }

    @Test
    void anEndlessLoopIsBlamedOnOneDivertWhateverTheBudget() {
        Program program =
                compile("-> a\n=== a\n-> side ->\n-> b\n=== b\n~ temp x = 1\n-> a\n=== side\n-> more\n= more\n->->");
        for (int budget = 1000; budget < 1030; budget++) {
            assertThat(program.position(new Runner(program)
                                    .withBudget(budget)
                                    .start(NO_DICE)
                                    .address())
                            .line())
                    .isEqualTo(4);
        }
    }

    @Test
    void aDoneSaysWhetherTheAuthorWroteIt() {
        Map.of("* ->\n- -> DONE", 0, "Hello.", 1, "* ->\n- a\n- b", 1, "* {false} a", 2)
                .forEach((source, operand) -> {
                    Program program = compile(source);
                    assertThat(program.instruction(
                                            new Runner(program).start(NO_DICE).address())
                                    .operand())
                            .as(source)
                            .isEqualTo(operand);
                });
    }

    private static List<String> texts(Step turn) {
        return turn.lines().stream().map(Line::text).toList();
    }
}
