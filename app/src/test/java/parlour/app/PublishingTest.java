package parlour.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.library.Library;
import parlour.library.ShelvedStory;
import parlour.library.StoryShelf;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.text.AlreadyExistsException;

class PublishingTest {
    private static final String HELLO = "Hello.\n-> END";

    @TempDir
    Path folder;

    @Test
    void oneFileIsSavedAsOneFileInsideTheLibrary() {
        publish("../../My Story!", false, "story.ink", HELLO);
        assertThat(folder.resolve("stories/my-story.ink")).hasContent(HELLO);
    }

    @Test
    void aStoryWithIncludesIsAFolderThatPlays() {
        publish("Cave", false, "a.ink", "INCLUDE parts/b.ink", "parts/b.ink", HELLO, "notes.ink", "Not included.");
        assertThat(shelf().files("cave").texts()).containsOnlyKeys("a.ink", "parts/b.ink");
        assertThat(shelf().get("cave")).isInstanceOf(ShelvedStory.Playable.class);
    }

    @Test
    void nothingIsReplacedOrHiddenUnasked() {
        publish("Cave", false, "a.ink", HELLO);
        assertThatThrownBy(() -> publish("CAVE", false, "a.ink", "New.")).isInstanceOf(AlreadyExistsException.class);
        assertThatThrownBy(() -> publish("Granny's Garden", false, "a.ink", HELLO))
                .isInstanceOf(AlreadyExistsException.class);
        assertThat(folder.resolve("stories/cave.ink")).hasContent(HELLO);
        publish("CAVE", true, "a.ink", "New.");
        assertThat(folder.resolve("stories/cave.ink")).hasContent("New.");
    }

    @Test
    void replacingAFolderKeepsItsPicturesAndDropsItsOldInk() throws IOException {
        publish("Cave", false, "old.ink", "INCLUDE part.ink", "part.ink", HELLO);
        Path picture = Files.writeString(folder.resolve("stories/cave/bat.png"), "a bat");
        publish("Cave", true, "new.ink", "New.");
        assertThat(picture).exists();
        assertThat(shelf().files("cave").texts()).isEqualTo(Map.of("new.ink", "New."));
    }

    @Test
    void aTitleWithADotNeverTouchesTheStoryThatItBeginsLike() {
        publish("The Lost Dog", false, "a.ink", "INCLUDE b.ink", "b.ink", HELLO);
        for (String title : new String[] {"The Lost Dog.two", "The Lost Dog.two", "The Lost Dog.ink"}) {
            publish(title, true, "c.ink", "INCLUDE d.ink", "d.ink", "Other.");
        }
        assertThat(shelf().files("the-lost-dog").texts()).containsOnlyKeys("a.ink", "b.ink");
        assertThat(shelf().get("The Lost Dog.two").name()).isEqualTo("the-lost-dog-two");
    }

    @Test
    void replacingALooseOrAWrappedStoryLeavesNoPartOfItOnTheShelf() throws IOException {
        Files.createDirectories(folder.resolve("stories/well/well"));
        Files.writeString(folder.resolve("stories/well/well/old.ink"), HELLO);
        Files.writeString(folder.resolve("stories/cave.ink"), "INCLUDE part.ink");
        Files.writeString(folder.resolve("stories/part.ink"), HELLO);
        publish("Cave", true, "a.ink", "New.");
        publish("Well", true, "a.ink", "New.");
        assertThat(shelf().list()).extracting(ShelvedStory::name).doesNotContain("part");
        assertThat(folder.resolve("stories/well/well").toFile().list()).containsExactly("a.ink");
    }

    @Test
    void aStoryWithMistakesIsNotSaved() {
        assertThatThrownBy(() -> publish("Cave", false, "a.ink", "-> nowhere")).hasMessageContaining("a.ink:1");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void onlyInkIsWrittenToTheHostsComputer() {
        assertThatThrownBy(() -> publish("Cave", false, "a.ink", "INCLUDE run.bat", "run.bat", HELLO))
                .hasMessageContaining("Rename \"run.bat\"");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void picturesAreSavedWithTheirStoryIfTheyArePictures() {
        StoryFiles story = StoryFiles.of("a.ink", "# IMAGE: art/bat.gif\n" + HELLO);
        Publishing publishing = new Publishing(new Library(folder));
        assertThatThrownBy(() -> publishing.publish(withBat(story, "MZ"), "Cave", false))
                .hasMessageContaining("art/bat.gif");
        assertThat(folder).isEmptyDirectory();

        assertThat(publishing.publish(withBat(story, "GIF89a"), "Cave", false).warning())
                .isEmpty();
        assertThat(shelf().files("cave")).isEqualTo(withBat(story, "GIF89a"));
    }

    @Test
    void aStoryWithProblemsIsSavedWithAWarning() {
        var saved =
                new Publishing(new Library(folder)).publish(StoryFiles.of("a.ink", "-> a\n== a\nDark."), "Cave", false);
        assertThat(saved.warning().orElseThrow().toString()).contains("1 problem");
        assertThat(folder.resolve("stories/cave.ink")).exists();
    }

    private static StoryFiles withBat(StoryFiles story, String content) {
        return story.withMedia(List.of(MediaFile.of("art/bat.gif", content.getBytes(StandardCharsets.UTF_8))));
    }

    private void publish(String title, boolean replace, String... namesAndTexts) {
        Map<String, String> files = new LinkedHashMap<>();
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            files.put(namesAndTexts[i], namesAndTexts[i + 1]);
        }
        new Publishing(new Library(folder)).publish(StoryFiles.of(files), title, replace);
    }

    private StoryShelf shelf() {
        return new StoryShelf(new Library(folder));
    }
}
