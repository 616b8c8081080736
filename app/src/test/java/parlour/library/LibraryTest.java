package parlour.library;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.text.AlreadyExistsException;
import parlour.text.BadInputException;
import parlour.text.NotFoundException;

class LibraryTest {
    @TempDir
    Path folder;

    private Library library;

    @BeforeEach
    void open() {
        library = new Library(folder.resolve("library"));
    }

    @ParameterizedTest
    @CsvSource({"Granny’s Garden, grannys-garden", "../../etc/passwd, etc-passwd", "Café  No. 5!, café-no-5", "日本語, 日本語"
    })
    void aNameIsLettersDigitsAndHyphens(String title, String name) {
        assertThat(save(title, "text", false).path())
                .isEqualTo(library.folder(Shelf.TEMPLATES).resolve(name + ".txt"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "..", "/", "NUL"})
    void someNamesCannotBeSaved(String title) {
        assertThatThrownBy(() -> save(title, "text", true)).isInstanceOf(BadInputException.class);
    }

    @Test
    void nothingIsReplacedUnasked() throws IOException {
        Path first = put("My Poem.TXT", "first");
        assertThatThrownBy(() -> save("my poem", "second", false)).isInstanceOf(AlreadyExistsException.class);
        assertThat(first).hasContent("first");

        assertThat(save("my poem", "second", true).path()).hasContent("second");
        assertThat(library.own(Shelf.TEMPLATES)).extracting(Entry::name).containsExactly("my-poem");
    }

    @Test
    void aUsersEntryHidesABundledOneUntilItIsDeleted() {
        save("homework", "mine", true);
        assertThat(library.get(Shelf.TEMPLATES, "Homework").bundled()).isFalse();
        library.delete(Shelf.TEMPLATES, "homework");
        assertThat(library.get(Shelf.TEMPLATES, "homework").bundled()).isTrue();
        assertThatThrownBy(() -> library.delete(Shelf.TEMPLATES, "homework"))
                .hasMessageContaining("comes with Parlour");
    }

    @Test
    void looseFilesFindTheirShelves() throws IOException {
        put("cave.ink", "Hello");
        put("compiled.ink.json", "{\"inkVersion\":21}");
        put("saga/main.ink", "INCLUDE part.ink");
        put("poem.txt", "{noun}");
        put("steam.csv", "name,tags");
        put("stories/inner.ink", "Hello");
        put(".hidden.ink", "Hello");
        put("cave.ink~", "Hello");
        assertThat(library.own(Shelf.STORIES))
                .extracting(Entry::name)
                .containsExactly("cave", "compiled", "inner", "saga");
        assertThat(library.own(Shelf.TEMPLATES)).extracting(Entry::name).containsExactly("poem");
        assertThat(library.own(Shelf.CATALOGS)).extracting(Entry::name).containsExactly("steam");
    }

    @Test
    void filesWithOneNameAreAllListed() throws IOException {
        put("stories/cave.ink", "Hello");
        put("stories/cave.json", "{}");
        assertThat(library.own(Shelf.STORIES)).extracting(Entry::name).containsExactly("cave", "cave-2");
    }

    @Test
    void aNameNeverReachesOutside() throws IOException {
        Files.writeString(folder.resolve("secret.txt"), "secret");
        assertThatThrownBy(() -> library.get(Shelf.TEMPLATES, "../../secret.txt"))
                .isInstanceOf(NotFoundException.class);
        assertThatThrownBy(() -> library.saveFolder(
                        Shelf.STORIES, "a", Map.of("a.ink", new byte[0], "../b.ink", new byte[0]), false))
                .hasMessageContaining("not inside");
        assertThat(library.folder()).doesNotExist();
    }

    @Test
    void deletingALinkedStoryLeavesItsFiles() throws IOException {
        Path story =
                Files.writeString(Files.createDirectory(folder.resolve("saga")).resolve("main.ink"), "Hello");
        Files.createSymbolicLink(
                Files.createDirectories(library.folder(Shelf.STORIES)).resolve("saga"), story.getParent());
        library.delete(Shelf.STORIES, "saga");
        assertThat(library.own(Shelf.STORIES)).isEmpty();
        assertThat(story).exists();
    }

    @Test
    void aMisspeltNameGetsAHint() {
        assertThatThrownBy(() -> library.locate(Shelf.TEMPLATES, "homewrok"))
                .hasMessage("There is no file or template called \"homewrok\". Did you mean \"homework\"?");
    }

    @ParameterizedTest
    @CsvSource({
        "Linux, /u/.local/share/parlour",
        "Mac OS X, /u/Library/Application Support/Parlour",
        "Windows 11, /local/Parlour"
    })
    void theHomeIsInThePlatformsDataFolder(String system, Path expected) {
        assertThat(Home.from(Map.of("HOME", "/u", "APPDATA", "/roaming", "LOCALAPPDATA", "/local"), system)
                        .folder())
                .isEqualTo(expected.toAbsolutePath());
    }

    @Test
    void aWindowsHomeInTheRoamingFolderIsStillFound(@TempDir Path roaming) throws IOException {
        Path earlier = Files.createDirectory(roaming.resolve("Parlour"));

        assertThat(Home.from(Map.of("APPDATA", roaming.toString(), "LOCALAPPDATA", "/local"), "Windows 11")
                        .folder())
                .isEqualTo(earlier);
    }

    private Entry save(String title, String text, boolean replace) {
        return library.save(Shelf.TEMPLATES, title, ".txt", out -> out.write(text.getBytes(UTF_8)), replace);
    }

    private Path put(String name, String text) throws IOException {
        Path file = library.folder().resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
