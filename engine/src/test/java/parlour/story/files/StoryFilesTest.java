package parlour.story.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.testing.InkFiles;
import parlour.testing.Needs;
import parlour.text.BadInputException;
import parlour.text.TooLargeException;

class StoryFilesTest {
    private static final StoryFiles STORY = StoryFiles.of("cave.ink", "Hi.")
            .withMedia(Stream.of("art/Old Map.png", "a/bat.png", "b/bat.png", "100%.png", "é.mp3")
                    .map(name -> MediaFile.of(name, new byte[] {1, -2, 3}))
                    .toList());

    @ParameterizedTest
    @CsvSource({
        "art/Old Map.png, art/Old Map.png",
        "./art\\old%20map.PNG, art/Old Map.png",
        "images/old map.png?v=2, art/Old Map.png",
        "B/bat.png, b/bat.png",
        "100%.png, 100%.png",
        "%C3%A9.mp3, é.mp3"
    })
    void mediaIsFoundHoweverItIsSpelt(String written, String name) {
        assertThat(STORY.findMedia(written)).map(MediaFile::name).contains(name);
    }

    @ParameterizedTest
    @ValueSource(strings = {"bat.png", "https://example.org/art/Old Map.png", "cave.ink", "", "%"})
    void nothingIsGuessedBetweenTwoFilesOrForAWebAddress(String written) {
        assertThat(STORY.findMedia(written)).isEmpty();
    }

    @Test
    void jsonKeepsTheOrderOfFilesAndEveryByte() {
        StoryFiles story = STORY.withText("a.ink", "“\r\n\"\\");
        assertThat(StoryFiles.parse(story.json())).isEqualTo(story);
        assertThat(StoryFiles.parse(story.json()).main()).isEqualTo("cave.ink");
    }

    @Test
    void theStoredFormWithMediaOpens() {
        StoryFiles story = StoryFiles.parse(
                InkFiles.text(Needs.ROOT.resolve("app/src/test/resources/released/1.1/story-files.json")));
        assertThat(story.findMedia("art/bat.gif").orElseThrow().isGenuine()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"version\":3,\"files\":[{\"name\":\"a.ink\",\"text\":\"\"}]}",
                "{\"version\":2,\"files\":[{\"name\":\"a.ink\"}]}",
                "{\"version\":2,\"files\":[{\"name\":\"a.ink\",\"text\":\"\"}],\"media\":[{\"name\":\"a.png\",\"data\":\"!\"}]}",
                "{\"version\":2,\"files\":[{\"name\":\"a.ink\",\"text\":\"\"}],\"media\":[{\"name\":\"a.exe\",\"data\":\"\"}]}",
                "{\"version\":2,\"files\":[{\"name\":\"a.ink\",\"text\":\"\"}],\"media\":[{\"name\":\"../a.png\",\"data\":\"\"}]}"
            })
    void whatCannotBeReadWholeIsRefused(String json) {
        assertThatThrownBy(() -> StoryFiles.parse(json)).isInstanceOf(BadInputException.class);
    }

    @Test
    void mediaIsWeighedWithoutBeingRead() {
        MediaFile huge = new MediaFile("song.mp3", StoryLimits.MEDIA_BYTES, () -> {
            throw new AssertionError();
        });
        assertThatThrownBy(() -> StoryLimits.require(STORY.withMedia(List.of(huge))))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("12 MB");
    }

    @ParameterizedTest
    @CsvSource({
        "a.png, \u0089PNG, true",
        "a.png, GIF89a, true",
        "a.mp3, ID3, true",
        "a.png, ID3, false",
        "a.png, <html>, false"
    })
    void contentMustBeTheKindThatItsNameSays(String name, String start, boolean genuine) {
        assertThat(MediaFile.of(name, start.getBytes(ISO_8859_1)).isGenuine()).isEqualTo(genuine);
    }
}
