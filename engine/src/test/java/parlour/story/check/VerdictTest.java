package parlour.story.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.story.program.Program;
import parlour.testing.InkFiles;

/**
 * Checks each story in a folder. Its first line says {@code // complete} or {@code // partial}, and each line that
 * should be reported ends like {@code // => dead-end 2}, with the fewest choices that lead there.
 */
class VerdictTest {
    static final Path FOLDER = Path.of("src/test/resources/parlour/story/check");
    private static final String MARK = "// => ";
    private static final int MOVES = 20_000;

    static List<String> stories() throws IOException {
        try (Stream<Path> files = Files.list(FOLDER)) {
            return files.map(file -> file.getFileName().toString()).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("stories")
    void aStoryGetsTheVerdictWrittenInIt(String name) throws IOException {
        List<String> lines = Files.readAllLines(FOLDER.resolve(name));
        List<String> expected = new ArrayList<>();
        for (int number = 1; number <= lines.size(); number++) {
            String[] parts = lines.get(number - 1).split(MARK, 2);
            for (String mark : parts.length > 1 ? parts[1].split(", ", -1) : new String[0]) {
                expected.add(number + ": " + mark);
            }
        }
        Program program = InkFiles.load(FOLDER.resolve(name));

        Report report = Outcome.checker(MOVES).check(program);

        assertThat(marks(report, true)).containsExactlyInAnyOrderElementsOf(expected);
        assertThat(report.complete() ? "// complete" : "// partial").isEqualTo(lines.get(0));
        assertThat(report.remarks().isEmpty()).isEqualTo(report.complete());
        Outcome.assertPathsReplay(program, report);
    }

    @ParameterizedTest
    @MethodSource("stories")
    void itsCompiledFormGetsTheSameVerdict(String name) {
        Compilation source = Ink.compile(InkFiles.read(FOLDER.resolve(name)));
        Report expected = Outcome.checker(MOVES).check(source);

        Report report = Outcome.checker(MOVES).check(Ink.compile(StoryFiles.of("story.json", source.json())));

        assertThat(report.complete()).isEqualTo(expected.complete());
        assertThat(marks(report, false)).containsExactlyInAnyOrderElementsOf(marks(expected, false));
    }

    /** JSON has no lines, and its text is counted in smaller pieces, so without lines warnings are left out. */
    private static List<String> marks(Report report, boolean withLines) {
        List<String> marks = new ArrayList<>();
        for (Finish finish : report.endings()) {
            marks.add((withLines ? finish.position().line() : 0) + ": ending "
                    + finish.path().choices().size());
        }
        for (Problem problem : report.problems()) {
            if (withLines || !problem.kind().isWarning()) {
                marks.add((withLines ? problem.position().line() : 0) + ": "
                        + problem.kind().id()
                        + problem.path()
                                .map(path -> " " + path.choices().size())
                                .orElse(""));
            }
        }
        return marks;
    }
}
