package parlour.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import parlour.testing.InkFiles;
import parlour.testing.Needs;

/** Other people's stories play as they were recorded: from source and through our JSON. */
class CorpusTest {
    @TestFactory
    Stream<DynamicTest> everyConformanceCasePasses() throws IOException {
        return folders(Needs.corpus().resolve("ink-proof")).stream().map(folder -> {
            Path source = folder.resolve("story.ink");
            return recorded(Files.exists(source) ? source : folder.resolve("bytecode.json"), folder);
        });
    }

    @TestFactory
    Stream<DynamicTest> realStoriesPlayTheirRecordedWalks() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (String name : List.of("the-intercept/TheIntercept.ink", "dog-ink-adventure/root.ink")) {
            Path story = Needs.corpus().resolve("stories").resolve(name);
            folders(story.resolveSibling("walks")).forEach(walk -> tests.add(recorded(story, walk)));
        }
        return tests.stream();
    }

    @Test
    void aStoryOfManyFilesPlaysTheSameFromJson() {
        Compilation heresy = Ink.compile(InkFiles.read(Needs.corpus().resolve("stories/heresy2/heresy2.ink")));
        List<Integer> answers = Collections.nCopies(40, 1);
        String transcript = Transcripts.play(heresy.orThrow(), answers);

        assertThat(transcript.split("\\?> ", -1)).hasSize(answers.size() + 2);
        assertThat(Transcripts.play(Transcripts.throughJson(heresy), answers)).isEqualTo(transcript);
    }

    private static DynamicTest recorded(Path story, Path folder) {
        return DynamicTest.dynamicTest(story.getFileName() + " " + folder.getFileName(), () -> {
            Compilation compilation = Ink.compile(InkFiles.read(story));
            List<Integer> answers = Transcripts.answers(Files.readString(folder.resolve("input.txt")));
            String expected = InkFiles.text(folder.resolve("transcript.txt")).stripTrailing();

            assertThat(Transcripts.play(compilation.orThrow(), answers).stripTrailing())
                    .isEqualTo(expected);
            assertThat(Transcripts.play(Transcripts.throughJson(compilation), answers)
                            .stripTrailing())
                    .isEqualTo(expected);
        });
    }

    private static List<Path> folders(Path parent) throws IOException {
        try (Stream<Path> children = Files.list(parent)) {
            return children.filter(Files::isDirectory).sorted().toList();
        }
    }
}
