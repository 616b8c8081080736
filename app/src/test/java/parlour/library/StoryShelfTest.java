package parlour.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.library.ShelvedStory.Broken;
import parlour.library.ShelvedStory.Playable;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.story.play.EndingsFound;

class StoryShelfTest {
    private static final FileTime LONG_AGO = FileTime.fromMillis(1_000_000_000_000L);

    @TempDir
    Path folder;

    private StoryShelf shelf;

    @BeforeEach
    void open() {
        shelf = new StoryShelf(new Library(folder));
    }

    @Test
    void theBundledStoriesAreSoundAndNameTheirEndings() {
        assertThat(shelf.list())
                .extracting(ShelvedStory::name)
                .contains("grannys-garden", "gull-rock", "marrow-mystery");
        assertThat(shelf.list())
                .extracting(
                        entry -> EndingsFound.read(entry.orThrow().story(), "").left())
                .allMatch(endings -> endings >= 4);
    }

    @Test
    void aFolderIsOneStoryThatStartsFromTheFileNothingIncludes() throws IOException {
        write("saga/a-part.ink", "=== part ===\nHi\n-> END");
        write("saga/notes.ink", "Unused");
        write("saga/whole.ink", "# title: Saga\nINCLUDE a-part.ink\n-> part");

        assertThat(own()).containsExactly("saga");
        assertThat(shelf.files("saga").texts().keySet()).containsExactly("whole.ink", "a-part.ink");
    }

    @Test
    void aFolderOfUnrelatedStoriesSaysWhatToDo() throws IOException {
        write("class/ann.ink", "Ann's");
        write("class/bob.ink", "Bob's");

        assertThat(problem("class")).contains("ann.ink, bob.ink", "main.ink");
    }

    @Test
    void includedFilesAreNotListedEvenWhenLoose() throws IOException {
        write("main.ink", "INCLUDE part.ink\nINCLUDE chapters/one.ink\nHi");
        write("part.ink", "VAR x = 1");
        write("chapters/one.ink", "VAR y = 1");

        assertThat(own()).containsExactly("main");
    }

    @Test
    void deletingALooseStoryTakesThePartsThatNoOtherStoryNeeds() throws IOException {
        write("main.ink", "INCLUDE part.ink\nINCLUDE shared.ink\nHi");
        write("part.ink", "INCLUDE deeper/last.ink");
        write("deeper/last.ink", "VAR x = 1");
        write("shared.ink", "VAR y = 1");
        write("other.ink", "INCLUDE shared.ink\nHi");

        shelf.delete("main");

        assertThat(own()).containsExactly("other");
        assertThat(shelf.get("other")).isInstanceOf(Playable.class);
    }

    @Test
    void aStoryUnzippedTooDeepIsFound() throws IOException {
        write("cave/cave-main/cave/cave.ink", "# title: Deep\nINCLUDE part.ink");
        write("cave/cave-main/cave/part.ink", "Hi");
        write("cave/__MACOSX/cave/._cave.ink", "");
        write("cave/README.md", "");

        assertThat(own()).containsExactly("cave");
        assertThat(shelf.get("cave").orThrow().cover().title()).isEqualTo("Deep");
    }

    @Test
    void aFolderOfStoriesFoldersSaysWhatToDoAndIsNotDeletedAsOne() throws IOException {
        write("class/ann/a.ink", "Ann's");
        write("class/bob/b.ink", "Bob's");

        assertThat(problem("class")).contains("ann, bob", "Move each");
        Assertions.assertThatThrownBy(() -> shelf.delete("class")).hasMessageContaining("Move each");
        assertThat(own()).containsExactly("class");
    }

    @Test
    void filesThatIncludeEachOtherAreListedAsBroken() throws IOException {
        write("a.ink", "INCLUDE b.ink");
        write("b.ink", "INCLUDE a.ink");

        assertThat(own()).containsExactly("a", "b");
        assertThat(shelf.get("a")).isInstanceOf(Broken.class);
    }

    @Test
    void aCompiledStoryIsAStoryToo() throws IOException {
        write(
                "tale.ink.json",
                "\uFEFF"
                        + Ink.compile(StoryFiles.of("t.ink", "# title: Tale\n# tags: Sci-Fi\nHi"))
                                .json());

        assertThat(shelf.search("scifi")).extracting(ShelvedStory::title).containsExactly("Tale");
        Assertions.assertThatThrownBy(() -> shelf.ink("tale")).hasMessageContaining("no ink to edit");
    }

    @Test
    void aBrokenFileHarmsNothingAndHidesWhereTheLibraryIs() throws IOException {
        write("binary.ink", "\0\1\2\3\4\5\0\0\7");
        write("cut.json", "{\"inkVersion\":21,\"root\":[");

        assertThat(shelf.list())
                .filteredOn(Playable.class::isInstance)
                .isNotEmpty()
                .allMatch(ShelvedStory::bundled);
        assertThat(problem("binary")).contains("binary.ink").doesNotContain(folder.toString());
    }

    @Test
    void aStoryIsCompiledOnceUntilOneOfItsFilesChanges() throws IOException {
        Files.setLastModifiedTime(write("tale.ink", "INCLUDE top.txt\nHi"), LONG_AGO);
        assertThat(shelf.get("tale")).isInstanceOf(Broken.class);

        Files.setLastModifiedTime(write("top.txt", "# title: One"), LONG_AGO);
        ShelvedStory first = shelf.get("tale");
        assertThat(first).isInstanceOf(Playable.class);
        assertThat(shelf.get("tale")).isSameAs(first);

        write("top.txt", "# title: Two");
        assertThat(shelf.files("tale").texts()).containsEntry("top.txt", "# title: Two");
    }

    @Test
    void anEditWithinOneTickOfTheClockIsSeen() throws IOException {
        FileTime tick = Files.getLastModifiedTime(write("tale.ink", "# title: One\nHi"));
        assertThat(shelf.get("tale").title()).isEqualTo("One");

        Files.setLastModifiedTime(write("tale.ink", "# title: Two\nHi"), tick);

        assertThat(shelf.get("tale").title()).isEqualTo("Two");
    }

    @Test
    void nothingOutsideAStorysFolderIsRead() throws IOException {
        Path secret = write("secret.txt", "The secret");
        write("spy/main.ink", "INCLUDE ../secret.txt");
        Files.createSymbolicLink(secret.resolveSibling("spy/link.png"), secret);

        assertThat(shelf.get("spy")).isInstanceOf(Broken.class);
        assertThat(shelf.files("spy").texts()).containsOnlyKeys("main.ink");
        assertThat(shelf.files("spy").media()).isEmpty();
    }

    @Test
    void searchSpeaksTheFindersLanguage() {
        assertThat(shelf.search("PUZZLE, -funny -sea"))
                .extracting(ShelvedStory::name)
                .containsExactly("grannys-garden");
    }

    private String problem(String name) {
        return ((Broken) shelf.get(name)).problem();
    }

    private List<String> own() {
        return shelf.list().stream()
                .filter(entry -> !entry.bundled())
                .map(ShelvedStory::name)
                .toList();
    }

    private Path write(String name, String text) throws IOException {
        Path file = folder.resolve("stories").resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
