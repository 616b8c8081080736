package parlour.story.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;

class ProofreaderTest {
    private static List<String> warnings(String story) {
        StoryFiles files = StoryFiles.of("story.ink", story + "\n-> END\n")
                .withMedia(List.of(MediaFile.of("art/cat.png", new byte[1]), MediaFile.of("bell.mp3", new byte[1])));
        Report report = Outcome.checker(1000).check(files);
        assertThat(report.passed()).isTrue();
        assertThat(report.isClean()).isEqualTo(report.problems().isEmpty());
        assertThat(report.verdict().contains("no problems")).isEqualTo(report.isClean());
        return report.problems().stream()
                .map(problem -> problem.kind().id() + " " + problem.position().line() + " " + problem.message())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            Look. # IMAGE: dog.png                        ~ media 1 there is no file called "dog.png"
            Look. # IMAGE: {TURNS():art/cat.png|dog.png}  ~ media 1 there is no file called "dog.png"
            Hark. # AUDIOLOOP: rain.ogg                   ~ media 1 there is no file called "rain.ogg"
            Look. # IMAGE: cat                            ~ media 1 "cat" is not a picture or a sound
            Look. # IMAGE: https:\\/\\/example.org/a.png ~ media 1 "https://example.org/a.png" is on the web
            Look. # IMAGE: bell.mp3                       ~ media 1 "bell.mp3" is a sound
            Hark. # AUDIO: art/cat.png                    ~ media 1 "art/cat.png" is a picture
            Look. # IMAGE art/cat.png                     ~ markup 1 this tag will do nothing without a colon
            A <blink>lamp</blink>.                        ~ markup 1 <blink> is not markup
            Who? # input: nmae                            ~ markup 1 there is no variable called "nmae"
            See http://example.org now.                   ~ compiler 1
            """)
    void whatWillNotShowGetsAWarning(String line, String warning) {
        assertThat(warnings(line)).singleElement().asString().startsWith(warning);
    }

    @Test
    void whatWillShowGetsNone() {
        assertThat(
                        warnings(
                                "A <i>cat</i>. # IMAGE: Art/Cat.png # AUDIO: bell.mp3\nHush. # AUDIOLOOP:\nMore. # IMAGE: {TURNS()}.png"))
                .isEmpty();
    }

    @Test
    void aWarningComesBeforeTheTextThatItLeavesUnreachable() {
        assertThat(warnings("* [Wait] Nothing happens.\n=== cave ===\nDark."))
                .extracting(warning -> warning.split(" ", -1)[0])
                .containsExactly("loose-end", "unreachable");
    }
}
