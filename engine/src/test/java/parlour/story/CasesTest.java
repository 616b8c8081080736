package parlour.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import parlour.testing.InkFiles;
import parlour.text.Diagnostic;

/**
 * Runs the stories in {@code src/test/resources/parlour/story}. Each in {@code plays} ends with a comment that holds its
 * answers and its transcript. Each in {@code mistakes} has an {@code // error:} or {@code // warning:} comment, with part
 * of the message, on every line that should be reported.
 */
class CasesTest {
    private static final Path CASES = Path.of("src/test/resources/parlour/story");
    private static final Pattern TRANSCRIPT = Pattern.compile("(?s)/\\* answers:([ \\d]*)\n(.*)\\*/\\s*$");
    private static final Pattern EXPECTED = Pattern.compile("// (error|warning): (.*)");

    static List<Path> stories(String folder) throws IOException {
        try (Stream<Path> files = Files.list(CASES.resolve(folder))) {
            return files.sorted().toList();
        }
    }

    @TestFactory
    Stream<DynamicTest> eachStoryPlaysItsTranscript() throws IOException {
        return stories("plays").stream()
                .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> {
                    Matcher comment = TRANSCRIPT.matcher(Files.readString(file));
                    assertThat(comment.find()).isTrue();
                    List<Integer> answers = Transcripts.answers(comment.group(1));
                    String expected = comment.group(2).strip();
                    Compilation compilation = Ink.compile(InkFiles.read(file));

                    assertThat(Transcripts.play(compilation.orThrow(), answers).strip())
                            .isEqualTo(expected);
                    assertThat(Transcripts.play(Transcripts.throughJson(compilation), answers)
                                    .strip())
                            .isEqualTo(expected.replaceAll(" line \\d+:", " line 0:"));
                }));
    }

    @TestFactory
    Stream<DynamicTest> everyMistakeIsReportedOnItsLineInOneRun() throws IOException {
        return stories("mistakes").stream()
                .map(file -> DynamicTest.dynamicTest(file.getFileName().toString(), () -> {
                    Compilation compilation = Ink.compile(InkFiles.read(file));

                    assertReported(Files.readAllLines(file), "error", compilation.errors());
                    assertReported(Files.readAllLines(file), "warning", compilation.warnings());
                }));
    }

    private static void assertReported(List<String> lines, String kind, List<Diagnostic> reported) {
        Map<Integer, String> expected = new TreeMap<>();
        for (int line = 1; line <= lines.size(); line++) {
            Matcher comment = EXPECTED.matcher(lines.get(line - 1));
            if (comment.find() && comment.group(1).equals(kind)) {
                expected.put(line, comment.group(2));
            }
        }
        assertThat(reported.stream().map(found -> found.position().line()).toList())
                .as("%s", reported)
                .isEqualTo(List.copyOf(expected.keySet()));
        for (Diagnostic found : reported) {
            assertThat(found.message()).contains(expected.get(found.position().line()));
            assertThat(found.sourceLine()).isEqualTo(lines.get(found.position().line() - 1));
        }
    }
}
