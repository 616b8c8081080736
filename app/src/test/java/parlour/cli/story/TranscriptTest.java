package parlour.cli.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.testing.Cli;

/** Each story in the transcripts folder ends with a comment that shows a game of it. Blank lines do not count. */
class TranscriptTest {
    private static final String PROMPT = "> \n";

    @TempDir
    Path home;

    static List<Path> stories() throws IOException {
        try (Stream<Path> files = Files.list(Path.of("src/test/resources/transcripts"))) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("stories")
    void playsAsWritten(Path story) throws IOException {
        List<String> answers = answers(story);

        String out = play(story, String.join("\n", answers) + "\n");

        assertThat(withAnswers(out, answers)).isEqualTo(transcript(story));
    }

    @ParameterizedTest
    @MethodSource("stories")
    void playsTheSameWhenSavedAndReloadedAtEveryTurn(Path story) throws IOException {
        StringBuilder out = new StringBuilder(play(story, ""));
        for (String answer : answers(story)) {
            String sitting = play(story, answer + "\n");
            out.append(sitting.substring(sitting.indexOf(PROMPT) + PROMPT.length()));
        }

        assertThat(withAnswers(out.toString(), answers(story))).isEqualTo(transcript(story));
    }

    private String play(Path story, String typed) {
        Cli.Result result = new Cli(home).typing(typed).run("story", "play", story, "--seed", 1, "--resume");
        assertThat(result.status()).as(result.err()).isZero();
        return result.out();
    }

    private static List<String> transcript(Path story) throws IOException {
        return Files.readAllLines(story).stream()
                .dropWhile(line -> !line.equals("/* transcript"))
                .skip(1)
                .takeWhile(line -> !line.equals("*/"))
                .filter(line -> !line.isBlank())
                .toList();
    }

    private static List<String> answers(Path story) throws IOException {
        return transcript(story).stream()
                .filter(line -> line.startsWith(">"))
                .map(line -> line.substring(1).strip())
                .toList();
    }

    /** A pipe does not echo, so the answers are put back after their prompts. */
    private static List<String> withAnswers(String out, List<String> answers) {
        Iterator<String> next = answers.iterator();
        return out.lines()
                .map(line -> !line.equals("> ") ? line : next.hasNext() ? (line + next.next()).strip() : "")
                .filter(line -> !line.isBlank())
                .toList();
    }
}
