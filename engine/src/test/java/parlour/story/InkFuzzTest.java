package parlour.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import parlour.story.files.StoryFiles;
import parlour.story.program.Program;
import parlour.story.run.Dice;
import parlour.story.run.Runner;
import parlour.story.run.State;
import parlour.story.run.StateWriter;
import parlour.story.run.Step;
import parlour.testing.Fuzzer;

/** Damaged ink and damaged JSON are refused plainly, or else play, save and compile without a crash. */
class InkFuzzTest {
    @Test
    @Tag("fuzz")
    void damagedSourceNeverCrashes() throws IOException {
        Fuzzer.of(sources())
                .withTokens(
                        "{",
                        "}",
                        "->",
                        "->->",
                        "<-",
                        "<>",
                        "|",
                        ":",
                        "*",
                        "+",
                        "-",
                        "[",
                        "]",
                        "(",
                        ")",
                        "#",
                        "~",
                        "=",
                        "==",
                        "“",
                        "–>",
                        "\u00A0",
                        "/*",
                        "{true:\n",
                        "\n}\n",
                        "\n- ",
                        "\n* ",
                        "\n= s\n",
                        "ref ",
                        "temp ",
                        "\nINCLUDE story.ink\n",
                        "function ",
                        "not ",
                        ".",
                        "{shuffle:")
                .run(source -> {
                    Compilation compilation = Ink.compile(StoryFiles.of("story.ink", source));
                    play(compilation.orThrow());
                    assertThat(Ink.compile(StoryFiles.of("story.json", compilation.json()))
                                    .errors())
                            .isEmpty();
                });
    }

    @Test
    @Tag("fuzz")
    void damagedJsonNeverCrashes() throws IOException {
        List<String> seeds = sources().stream()
                .map(source -> Ink.compile(StoryFiles.of("story.ink", source)))
                .filter(story -> story.errors().isEmpty())
                .map(Compilation::json)
                .toList();
        String[] elements = Stream.of(
                        "ev",
                        "/ev",
                        "str",
                        "/str",
                        "#",
                        "/#",
                        "pop",
                        "du",
                        "out",
                        "seq",
                        "visit",
                        "thread",
                        "~ret",
                        "->->",
                        "done",
                        "rnd",
                        "range",
                        "listInt",
                        "readc",
                        "<>",
                        "+",
                        "^\\n \\n")
                .map(word -> "\"" + word + "\",")
                .toArray(String[]::new);
        Fuzzer.of(seeds)
                .withTokens(elements)
                .withTokens(
                        "[null],",
                        "2147483647,",
                        ".^",
                        ".0",
                        "{\"->\":\"0\"},",
                        "{\"f()\":\".^\"},",
                        "{\"*\":\".^\",\"flg\":31},",
                        "{\"^var\":\"x\"},",
                        "{\"temp=\":\"x\"},")
                .run(json -> {
                    Compilation compilation = Ink.compile(StoryFiles.of("story.json", json));
                    play(compilation.orThrow());
                    assertThat(compilation.json()).startsWith("{");
                });
    }

    private static List<String> sources() throws IOException {
        List<String> sources = new ArrayList<>(List.of(new StoryGenerator(1).story()));
        for (String folder : List.of("plays", "mistakes")) {
            for (Path file : CasesTest.stories(folder)) {
                sources.add(Files.readString(file)
                        .replaceAll("(?s)/\\* answers.*", "")
                        .replaceAll("//.*", ""));
            }
        }
        return sources;
    }

    private static void play(Program program) {
        Runner runner = new Runner(program)
                .withBudget(20_000)
                .pausingBeforeDraws(address -> true)
                .pausingAfter(tag -> true)
                .observing(program::position);
        Dice dice = Dice.seeded(1);
        Map<String, State> seen = new HashMap<>();
        Step turn = runner.start(dice);
        for (int turns = 0;
                turns < 12 && !turn.stop().isEnding() && !turn.stop().isFailure();
                turns++) {
            State state = turn.state();
            assertThat(seen.computeIfAbsent(Arrays.toString(StateWriter.bytes(state)), bytes -> state))
                    .isEqualTo(state);
            turn = turn.choices().isEmpty()
                    ? runner.resume(state, dice)
                    : runner.choose(state, turns % turn.choices().size(), dice);
        }
        assertThat(program.diagnostic(turn.address(), turn.problem()).position().file())
                .startsWith("story.");
    }
}
