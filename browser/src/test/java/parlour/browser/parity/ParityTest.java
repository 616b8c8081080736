package parlour.browser.parity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;
import static parlour.browser.parity.Samples.BUNDLED;
import static parlour.browser.parity.Samples.CASES;
import static parlour.browser.parity.Samples.each;
import static parlour.browser.parity.Samples.files;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.story.check.RandomStory;
import parlour.story.files.StoryFiles;
import parlour.testing.InkFiles;
import parlour.testing.Needs;
import parlour.text.Json;

/** The engine gives the same results as JavaScript as it does on the JVM. */
class ParityTest {
    private static final Pattern ANSWERS = Pattern.compile("/\\* answers:([ \\d]*)");
    private static final List<String> AWKWARD_TEXTS = List.of(
            "",
            " ",
            "\n",
            "a\n",
            "aaa a\r\n\rb\n\n",
            "\t a\u00a0\u2003",
            "\u2003a\u3000\u001f",
            "Zoë Zoe\u0308 ÉCOLE_2",
            "Straße İstanbul ıǆ ΟΔΥΣΣΕΥΣ",
            "a🦄b 😀 🧑‍🚀 🇬🇧 ❤️",
            "Ｃａｆé ﬁ ½ ² Ⅷ ٣ 𝐀𝐛 ªº",
            "Привет, 世界 한글 नमस्ते",
            "“It’s” — «¿qué?» £5 +1 ^_^ \\ $1",
            "a\u200b\u00ad\ufeff\u2028b\u0085c");

    private static NodeEngine node;

    @BeforeAll
    static void startNode(@TempDir Path folder) throws Exception {
        Needs.program("node");
        Needs.that(ClassLoader.getSystemResource("org/teavm/tooling") != null, "TeaVM on the class path");
        node = new NodeEngine(TrialsCompiler.compile(folder.resolve("trials.js")));
    }

    @AfterAll
    static void stopNode() {
        if (node != null) {
            node.close();
        }
    }

    @TestFactory
    Stream<DynamicTest> ourTranscriptsAndMistakes() throws IOException {
        return each(
                files(".ink", CASES.resolve("parlour/story/plays"), CASES.resolve("parlour/story/mistakes")), file -> {
                    Matcher answers = ANSWERS.matcher(InkFiles.text(file));
                    play(InkFiles.read(file), answers.find() ? answers.group(1) : "");
                });
    }

    @TestFactory
    Stream<DynamicTest> inkProofAndTheRecordedWalks() throws IOException {
        return each(
                files(
                        "transcript.txt",
                        Needs.corpus().resolve("ink-proof"),
                        Needs.corpus().resolve("stories")),
                transcript -> {
                    Path story = Stream.of("story.ink", "bytecode.json", "../../TheIntercept.ink", "../../root.ink")
                            .map(name -> transcript.resolveSibling(name).normalize())
                            .filter(Files::exists)
                            .findFirst()
                            .orElseThrow();

                    Json played = play(InkFiles.read(story), Files.readString(transcript.resolveSibling("input.txt")));

                    assertThat(played.get("transcript").text().stripTrailing())
                            .isEqualTo(InkFiles.text(transcript).stripTrailing());
                });
    }

    @TestFactory
    Stream<DynamicTest> ourCheckersCases() throws IOException {
        return each(
                files(".ink", CASES.resolve("parlour/story/check"), BUNDLED.resolve("stories")),
                file -> check(file, 2_000));
    }

    @TestFactory
    Stream<DynamicTest> otherPeoplesStoriesAreCheckedAlike() throws IOException {
        List<Path> stories = new ArrayList<>(files(".ink", Needs.corpus().resolve("checker")));
        stories.add(Needs.corpus().resolve("stories/the-intercept/TheIntercept.ink"));
        // These two go on to the search by sets, which small stories never need.
        stories.add(Needs.corpus().resolve("stories/ink-book/main.ink"));
        stories.add(Needs.corpus().resolve("stories/heresy2/heresy2.ink"));
        return each(
                stories,
                file -> assertThat(check(file, 1_000_000).get("verdict").text()).startsWith("Complete"));
    }

    /** With room for one state, a check can finish only by sets. {@code -Dstories=5000} tries more stories. */
    @ParameterizedTest
    @ValueSource(ints = {1, Integer.MAX_VALUE})
    void randomStoriesAreCheckedAlike(int states) {
        for (int seed = 0; seed < Integer.getInteger("stories", 40); seed++) {
            check(StoryFiles.of("story" + seed + ".ink", RandomStory.of(seed)), 3_000, states);
        }
    }

    @Test
    void aSavePassesBackAndForth() {
        String story = StoryFiles.of("dice.ink", """
                VAR name = ""
                - (top) You roll {RANDOM(1, 1000000)} and see {~a fox|an owl|a bat|a cat}, {name}.
                + [Roll] -> top
                + [Sign] Who are you? # input: name
                  -> top
                + [Wait] -> top
                """).json();
        String save = "";
        for (int trip = 0; trip < 4; trip++) {
            Json carried = same("carry on", Json.object("story", story, "save", save));
            assertThat(carried.get("lost").text()).isEqualTo("0");
            save = carried.get("save").text();
        }

        assertThat(Json.parse(save).get("moves").items()).hasSize(16);
        assertThat(save).contains("Zoë 🦄");
    }

    @Test
    void numbersAreWorkedOutAndPrintedAlike() {
        List<String> numbers = List.of(
                "0",
                "1",
                "-7",
                "3",
                "16777217",
                "2147483647",
                "0.1",
                "0.2",
                "-2.5",
                "1.0",
                "0.00001",
                "3.4",
                "123456.789",
                "99999999999999999999.0");
        StringBuilder ink = new StringBuilder();
        for (String x : numbers) {
            ink.append("{INT(X)} {FLOAT(X)} {FLOOR(X)} {CEILING(X)} {X * 1.0 * X * X == X * 1.0 * (X * X)}\n"
                    .replace("X", x));
            for (String y : numbers.subList(1, numbers.size())) {
                ink.append("{x + y} {x - y} {x * y} {x / y} {x % y} {POW(x, y)} {x == y} {MAX(x, y)} {INT(x * y)}\n"
                        .replace("x", "(" + x + ")")
                        .replace("y", "(" + y + ")"));
            }
        }
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            String decimal = random.nextInt(1 << random.nextInt(30)) + "." + random.nextInt(100_000);
            ink.append("{%s} {%s / %d}\n".formatted(decimal, decimal, 1 + random.nextInt(1 << random.nextInt(30))));
        }

        assertThat(play(StoryFiles.of("sums.ink", ink.toString()), "")
                        .get("transcript")
                        .text()
                        .lines())
                .hasSize(numbers.size() * numbers.size() + 500);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "1", "-1", "9223372036854775807", "-4962768465676381896"})
    void aSeedGivesTheSameNumbers(String seed) {
        same("chance", seed);
    }

    @Test
    void streamsGiveTheSameResults() {
        IntStream.range(0, 3_000).forEach(seed -> same("pipeline", seed));
    }

    @Test
    void containersGiveTheSameResults() {
        IntStream.range(0, 200).forEach(seed -> same("containers", seed));
    }

    @Test
    void aFileInAnyEncodingIsReadAlike() {
        for (String text : AWKWARD_TEXTS) {
            for (String encoding :
                    List.of("UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM", "windows-1252")) {
                byte[] bytes = ("Some words: " + text).getBytes(Charset.forName(encoding));
                same("decode", bytes);
                same("decode", Arrays.copyOf(bytes, bytes.length - 1));
            }
        }
        Random random = new Random(1);
        for (int i = 0; i < 500; i++) {
            byte[] noise = new byte[random.nextInt(12)];
            random.nextBytes(noise);
            same("decode", noise);
        }
    }

    @TestFactory
    Stream<DynamicTest> textInAnyScriptIsTreatedAlike() {
        return AWKWARD_TEXTS.stream().map(text -> dynamicTest(Json.write(text), () -> same("text", List.of(text))));
    }

    @TestFactory
    Stream<DynamicTest> ourTemplates() throws IOException {
        return each(files("", BUNDLED.resolve("templates")), file -> same("fill", Files.readAllBytes(file)));
    }

    @TestFactory
    Stream<DynamicTest> otherPeoplesTemplates() throws IOException {
        return each(files("", Needs.corpus().resolve("templates")), file -> same("fill", Files.readAllBytes(file)));
    }

    @TestFactory
    Stream<DynamicTest> everyPatternMatchesAlike() throws Exception {
        List<String> lines = new ArrayList<>();
        for (Path file : files("", CASES, BUNDLED.resolve("templates"))) {
            lines.addAll(InkFiles.text(file)
                    .lines()
                    .filter(line -> line.length() < 200)
                    .toList());
        }
        List<String> texts = new ArrayList<>(AWKWARD_TEXTS);
        new Random(1)
                .ints(150, 0, lines.size() - 2)
                .forEach(at -> texts.add(String.join("\n", lines.subList(at, at + 1 + at % 2))));
        return Patterns.ofTheEngine().stream()
                .map(pattern -> dynamicTest("/" + pattern + "/", () -> {
                    String input = Json.write(
                            Json.object("pattern", pattern.pattern(), "flags", pattern.flags(), "texts", texts));
                    Json here = Json.parse(Trials.trial("match", input));
                    Json there = node.ask("match", new Json.Verbatim(input));
                    for (int i = 0; i < texts.size(); i++) {
                        assertThat(there.get(i).text(there.toString()))
                                .as("%s", Json.write(texts.get(i)))
                                .isEqualTo(here.get(i).text());
                    }
                }));
    }

    /** A browser's stack is small, and it closes a page that takes too much memory. */
    @TestFactory
    Stream<DynamicTest> storiesAtTheLimits() {
        return Stream.of(
                        "{true:".repeat(200) + "1" + "}".repeat(200),
                        "{true:\n".repeat(200) + "1" + "\n}".repeat(200),
                        "{cycle:\n- ".repeat(200) + "1" + "\n}".repeat(200),
                        "{" + "1||1==1?1+1-1*1/1%(".repeat(199) + "1" + ")".repeat(199) + ":a}",
                        "{" + "MAX(0,".repeat(199) + "1" + ")".repeat(199) + "}",
                        "{\"".repeat(100) + "1" + "\"}".repeat(100),
                        "{true:".repeat(20_000),
                        String.join(
                                "",
                                IntStream.rangeClosed(1, 200)
                                        .mapToObj(level -> "-".repeat(level) + " a\n" + "*".repeat(level) + " b\n")
                                        .toList()),
                        "{0" + " + 1".repeat(20_000) + "}",
                        "- a\n".repeat(10_000),
                        "A long line, with <b>marks</b> & more. ".repeat(10_000) + "# " + "tag ".repeat(10_000),
                        "{down(10001)}\n=== function down(n)\n~ return n > 0 && down(n - 1)",
                        "VAR s = \"ab\"\n- (top)\n~ s = s + s\n-> top",
                        "{\"inkVersion\":21,\"root\":" + "[".repeat(1_190) + "null" + ",null]".repeat(1_189)
                                + ",null]}",
                        "{\"inkVersion\":21,\"root\":" + "[".repeat(50_000))
                .map(ink -> dynamicTest(ink.substring(0, 30).replace('\n', ' '), () -> {
                    StoryFiles story = StoryFiles.of("deep.ink", ink);
                    play(story, "");
                    check(story, 300, Integer.MAX_VALUE);
                }));
    }

    private static Json play(StoryFiles story, String answers) {
        return same("play", Json.object("story", story.json(), "answers", answers));
    }

    private static Json check(Path file, int moves) {
        return check(InkFiles.read(file), moves, Integer.MAX_VALUE);
    }

    private static Json check(StoryFiles story, int moves, int states) {
        return same("check", Json.object("story", story.json(), "moves", moves, "states", states));
    }

    /** The result of a trial, which must be the same on both targets. */
    private static Json same(String trial, Object input) {
        return node.assertGives(Trials.trial(trial, Json.write(input)), trial, input);
    }
}
