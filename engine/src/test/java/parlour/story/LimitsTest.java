package parlour.story;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.story.files.StoryFiles;
import parlour.story.program.Program;
import parlour.story.run.Dice;
import parlour.story.run.Runner;
import parlour.story.run.Step;
import parlour.story.run.Stop;
import parlour.testing.InkFiles;
import parlour.text.Diagnostic;
import parlour.text.TooLargeException;

/** Up to each limit a story works; past it the refusal names the limit. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LimitsTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            '';       {true:;      1;  };     ''
            '';       {once:;      1;  |b};   ''
            {;        (0+;         1;  );     }
            {;        MAX(0,;      1;  );     }
            {;        '1||1==1?1+1-1*1/1%(';  1;  );  ':a}'
            '';       '{"';        1;  '"}';  ''
            '';       '{true:¶';   1;  '¶}';  ''
            '';       '{cycle:¶- ';  1;  '¶}';  ''
            """)
    void bracesAndBracketsNestOnlySoDeep(String before, String open, String middle, String close, String after) {
        IntFunction<String> story =
                depth -> (before + open.repeat(depth) + middle + close.repeat(depth) + after).replace('¶', '\n');
        // A string in braces is two levels.
        int deepest = open.contains("\"") ? 100 : 200 - before.length();
        Compilation compilation = compile(story.apply(deepest));

        assertThat(Transcripts.play(Transcripts.throughJson(compilation), List.of()))
                .isEqualTo(Transcripts.play(compilation.orThrow(), List.of()).replaceAll("line \\d+", "line 0"));
        assertThat(compile(story.apply(100_000)).errors())
                .singleElement()
                .asString()
                .contains("more than 200 deep");
    }

    @Test
    void choicesNestOnlySoDeep() {
        IntFunction<String> story = depth -> IntStream.rangeClosed(1, depth)
                .mapToObj(level -> "-".repeat(level) + " a\n" + "*".repeat(level) + " b\n")
                .collect(Collectors.joining());

        assertThat(Transcripts.play(Transcripts.throughJson(compile(story.apply(200))), Collections.nCopies(200, 1))
                        .split("\\?> b"))
                .hasSize(201);
        assertThat(compile(story.apply(1500)).errors())
                .singleElement()
                .asString()
                .contains("more than 200 deep");
    }

    @Test
    void nestingAddsUpAcrossIncludes() {
        Map<String, String> files = new HashMap<>();
        for (int file = 0; file < 150; file++) {
            files.put(file + ".ink", "{true:\n".repeat(150) + "INCLUDE " + (file + 1) + ".ink\n" + "}\n".repeat(150));
        }

        assertThat(Ink.compile(InkFiles.startingAt("0.ink", files)).errors())
                .first()
                .asString()
                .contains("more than 200 deep");
    }

    @Test
    void longRunsOfAnythingAreNotNesting() {
        assertThat(play("{0" + " + 1".repeat(100_000) + "}").lines().get(0).text())
                .isEqualTo("100000");
        assertThat(play("- a\n".repeat(50_000)).lines()).hasSize(50_000);
        assertThat(play("-\n".repeat(50_000) + "end").lines()).hasSize(1);
        assertThat(play("* a\n".repeat(50_000)).choices()).hasSize(50_000);
        assertThat(play("* ->\n- -> DONE\n".repeat(50_000)).stop()).isEqualTo(Stop.DONE);
    }

    @Test
    void aGuessThatFailsAtEveryLevelIsNotTriedAgain() {
        assertThat(play("{\"".repeat(90) + "a" + "\"|b}".repeat(90))
                        .lines()
                        .get(0)
                        .text())
                .contains("a");
    }

    @Test
    void aStoryMayHoldEightMegabytesWithItsIncludes() {
        String part =
                "A line of about a hundred letters. ".repeat(3).concat("\n").repeat(38_000);
        Map<String, String> files = Map.of(
                "two.ink",
                "INCLUDE part.ink\n".repeat(2),
                "three.ink",
                "INCLUDE part.ink\n".repeat(3),
                "part.ink",
                part);

        assertThat(Ink.compile(InkFiles.startingAt("two.ink", files)).errors()).isEmpty();
        assertThat(Ink.compile(InkFiles.startingAt("three.ink", files)).errors())
                .singleElement()
                .asString()
                .contains("limit of 8 MB");
        assertThatThrownBy(() -> compile(part.repeat(3)))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("8 MB");
    }

    @Test
    void includesThatMultiplyMeetTheSizeLimit() {
        Map<String, String> files = new HashMap<>(Map.of("60.ink", ""));
        for (int file = 0; file < 60; file++) {
            files.put(file + ".ink", ("INCLUDE " + (file + 1) + ".ink\n").repeat(2));
        }

        assertThat(Ink.compile(InkFiles.startingAt("0.ink", files)).errors())
                .singleElement()
                .asString()
                .contains("limit of 8 MB");
    }

    @Test
    void callsGoTenThousandDeep() {
        String function = "\n=== function down(n)\n{n == 1:\n~ return 1\n}\n~ return 1 + down(n - 1)";

        assertThat(play("{down(10000)}" + function).lines().get(0).text()).isEqualTo("10000");
        assertThat(play("{down(10001)}" + function).problem().toString()).contains("endless recursion", "10,000");
    }

    @Test
    void aDeepStateCanBeComparedAndSaved() {
        Program program = Transcripts.compile(
                "-> down(9999) ->\n=== down(n)\n{n > 0: -> down(n - 1) ->}\n{n == 0:\n* [up] ->->\n}\n{n == 0: -> DONE}\n->->");

        assertThat(Transcripts.play(program, List.of(1)).strip()).isEqualTo("1: up\n?>");
    }

    @Test
    void aTurnMayTakeMillionsOfStepsAndShowAMegabyte() {
        String loop = "VAR n = 0\n- (top)\n~ n++\n%s\n{n < %d: -> top}";

        assertThat(play(loop.formatted("", 400_000)).stop()).isEqualTo(Stop.DONE);
        assertThat(play(loop.formatted("", 4_000_000)).problem().toString()).contains("5,000,000 steps");
        assertThat(play(loop.formatted("x".repeat(99), 10_300)).lines()).hasSize(10_300);
        assertThat(play(loop.formatted("x".repeat(99), 10_500)).problem().toString())
                .contains("1 MB");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            ~ s = s + s
            ~ s = s + "a"
            ~ s = "{s}{s}"
            a<>
            {""} {""}
            ~ s = big() ? "{big()}b"
            <- offer
            <- top
            -> top ->
            ~ s = big() ? "b"
            ~ s = "{spin()}"
            '# tag'
            """)
    void everyWayOfNeverStoppingRunsOutOfBudget(String line) {
        Step turn = play("VAR s = \"a\"\n-> top\n=== top\n" + line
                + "\n-> top\n=== offer\n+ a -> top\n=== function big()\n~ return \"" + "a".repeat(500_000)
                + "\"\n=== function spin()\na{spin()}");

        assertThat(turn.stop()).isEqualTo(Stop.BUDGET);
    }

    @Test
    void containersThatWouldFillTheStackAreRefused() {
        String json = "{\"inkVersion\":21,\"root\":" + "[".repeat(2_390) + "\"^Hi\"" + ",null]".repeat(2_390) + "}";

        assertThat(compile(json).errors()).singleElement().asString().contains("nested more deeply");
    }

    @Test
    void deepJsonIsRefused() {
        String json = "{\"inkVersion\":21,\"root\":" + "[".repeat(100_000) + "null]".repeat(100_000) + "}";

        assertThat(compile(json).errors()).singleElement().asString().contains("nested more deeply");
    }

    @Test
    void aFloodOfErrorsIsCutShort() {
        List<Diagnostic> errors = compile("-> nowhere\n".repeat(100_000)).errors();

        assertThat(errors).hasSize(201).last().asString().contains("there are more errors");
    }

    private static Compilation compile(String source) {
        return Ink.compile(StoryFiles.of("story.ink", source));
    }

    private static Step play(String source) {
        return new Runner(Transcripts.compile(source)).start(Dice.seeded(1));
    }
}
