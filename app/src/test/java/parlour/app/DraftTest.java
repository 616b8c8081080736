package parlour.app;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.story.files.StoryLimits;
import parlour.testing.Fuzzer;
import parlour.text.BadInputException;
import parlour.text.TooLargeException;

/** Drafts, and the files that they are opened from and downloaded as. */
class DraftTest {
    private static final StoryFiles BLANK = StoryFiles.of(Map.of("story.ink", ""));

    @Test
    void aDraftKeptByTheFirstReleaseOpens() throws IOException {
        StoryFiles draft = released();
        assertThat(draft.texts().keySet()).containsExactly("cave.ink", "parts/lake.ink");
        assertThat(Ink.compile(draft).errors()).isEmpty();
        assertThat(StoryFiles.parse(draft.json())).isEqualTo(draft);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "../a.ink", "a/../../b.ink", "/a.ink", "C:a.ink", "a\\b.ink", ".hidden", "a\n.ink"})
    void aNameCannotLeaveItsFolder(String name) {
        assertThatThrownBy(() -> StoryLimits.require(StoryFiles.of(name, "")))
                .hasMessageContaining("cannot be the name of a file");
    }

    @Test
    void namesThatDifferOnlyInCaseClash() {
        assertThatThrownBy(() -> StoryLimits.require(StoryFiles.of(Map.of("a.ink", "", "A.ink", ""))))
                .hasMessageContaining("Two files");
    }

    @Test
    void theLimitIsExact() {
        assertThat(StoryLimits.require(StoryFiles.of("a.ink", "x".repeat(StoryLimits.TEXT_BYTES)))
                        .main())
                .isEqualTo("a.ink");
        assertThatThrownBy(() -> StoryLimits.require(
                        StoryFiles.of(Map.of("a.ink", "x".repeat(StoryLimits.TEXT_BYTES), "b.ink", "x"))))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("2 MB");
    }

    @Test
    void theMainFileIsTheOneThatNoOtherIncludes() {
        DraftFiles files = new DraftFiles();
        add(files, "lake.ink", "== lake\nCold.\n-> END".getBytes(UTF_8));
        add(files, "cave.ink", "INCLUDE parts/lake.ink\n-> lake".getBytes(UTF_8));
        DraftFiles.Opened opened = files.open(BLANK);
        assertThat(opened.joined()).isFalse();
        assertThat(opened.draft().texts().keySet()).containsExactly("cave.ink", "parts/lake.ink");
    }

    @Test
    void aFileThatTheStoryIncludesJoinsIt() {
        DraftFiles files = new DraftFiles();
        add(files, "lake.ink", "Cold.".getBytes(UTF_8));
        DraftFiles.Opened opened = files.open(StoryFiles.of(Map.of("cave.ink", "INCLUDE lake.ink")));
        assertThat(opened.joined()).isTrue();
        assertThat(opened.draft().texts().keySet()).containsExactly("cave.ink", "lake.ink");
    }

    @Test
    void filesOpenHoweverTheyWereSaved() {
        for (Charset charset : List.of(UTF_8, UTF_16, Charset.forName("windows-1252"))) {
            DraftFiles files = new DraftFiles();
            add(files, "a.ink", "“Café”\r\n-> END\r\n".getBytes(charset));
            assertThat(files.open(BLANK).draft().texts()).containsEntry("a.ink", "“Café”\n-> END\n");
        }
    }

    @Test
    void aDownloadedZipOpensAsTheSameStory() throws IOException {
        DraftFiles files = new DraftFiles();
        add(files, "cave.zip", DraftFiles.zip(released()));
        assertThat(files.open(BLANK).draft().json()).isEqualTo(released().json());
    }

    @Test
    void aZippedFolderOpensWithoutItsLitter() throws IOException {
        DraftFiles files = new DraftFiles();
        add(files, "cave.zip", zip(1, "cave/cave.ink", "cave/cat.png", "__MACOSX/cave/._cave.ink"));
        assertThat(files.open(BLANK).draft().texts()).containsOnlyKeys("cave.ink");
    }

    @ParameterizedTest
    @ValueSource(strings = {"huge.ink", "huge.png"})
    void aZipThatUnpacksWithoutEndIsRefused(String name) throws IOException {
        byte[] bomb = zip(70 << 20, name);
        assertThatThrownBy(() -> add(new DraftFiles(), "a.zip", bomb)).isInstanceOf(TooLargeException.class);
    }

    @Test
    void whatIsNotInkIsRefusedByName() {
        assertThatThrownBy(() -> add(new DraftFiles(), "a.docx", new byte[] {'P', 'K', 3, 4, 0, 0, 0, 9, 8}))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("a.docx");
        assertThatThrownBy(() -> add(new DraftFiles(), "a.json", "{}".getBytes(UTF_8)))
                .hasMessageContaining("compiled story");
    }

    @Test
    @Tag("fuzz")
    void damagedDraftsAndZipsAreBadInputAtWorst() throws IOException {
        Fuzzer.of(List.of(released().json()))
                .withTokens("null", "[]", "{}", "..")
                .run(StoryFiles::parse);
        Fuzzer.ofBytes(List.of(DraftFiles.zip(released()))).runBytes(bytes -> {
            DraftFiles files = new DraftFiles();
            add(files, "a.zip", bytes);
            files.open(BLANK);
        });
    }

    private static StoryFiles released() throws IOException {
        return StoryFiles.parse(Files.readString(Path.of("src/test/resources/released/1.0/draft.json")));
    }

    private static void add(DraftFiles files, String name, byte[] bytes) {
        files.add(name, new ByteArrayInputStream(bytes));
    }

    private static byte[] zip(int size, String... names) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (String name : names) {
                zip.putNextEntry(new ZipEntry(name));
                zip.write("x".repeat(size).getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
