package parlour.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.app.Checkers;
import parlour.story.edit.Deck;
import parlour.story.files.StoryFiles;

class BundledStoriesTest {
    private static final StoryShelf SHELF = new StoryShelf(new Library(Path.of("no library")));

    static List<String> names() {
        return SHELF.list().stream().map(ShelvedStory::name).toList();
    }

    @ParameterizedTest
    @MethodSource("names")
    void aStoryHasItsCardAndItsPicturesAndChecksClean(String name) {
        ShelvedStory.Playable story = SHELF.get(name).orThrow();
        StoryFiles files = story.files();

        assertThat(story.cover().blurb()).isNotBlank();
        assertThat(files.mainText()).contains("# age: ", "# cover: art/" + name + "/cover.svg");
        assertThat(files.media())
                .hasSizeGreaterThanOrEqualTo(3)
                .allSatisfy((path, file) -> assertThat(file.isGenuine()).isTrue());
        assertThat(Checkers.alone(Duration.ofMinutes(1)).check(files).isClean()).isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"duck-hat", "lost-property", "el-alebrije"})
    void aStoryForChildrenToImitateIsOnlyCards(String name) {
        assertThat(Deck.of(SHELF.ink(name)).cards())
                .filteredOn(placed -> placed.card().isEmpty())
                .isEmpty();
    }
}
