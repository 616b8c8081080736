package parlour.workshop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import parlour.story.Ink;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.testing.Fuzzer;
import parlour.text.Message;

/** The files that stories are opened from and downloaded as. */
class OpeningTest {
    private static final StoryFiles BLANK = StoryFiles.of("story.ink", "");
    private static final StoryFiles CAVE = StoryFiles.of(
                    "cave.ink", "# title: Cave\nINCLUDE parts/lac é.ink\n-> lake\n")
            .withText("parts/lac é.ink", "== lake\n# IMAGE: art/bat.gif\nCold.\n-> END\n")
            .withText("notes.ink", "Not included.")
            .withMedia(List.of(gif("art/bat.gif"), gif("unused.gif")));

    @Test
    void theMainFileIsTheOneThatNoOtherIncludes() {
        List<StoryFiles> stories = loose(
                        "lake.ink", "== lake\nCold.\n-> END", "cave.ink", "INCLUDE parts/Lake.ink\n-> lake")
                .open(BLANK)
                .stories();
        assertThat(stories).hasSize(1);
        assertThat(stories.get(0).texts().keySet()).containsExactly("cave.ink", "parts/Lake.ink");
        assertThat(Ink.compile(stories.get(0)).errors()).isEmpty();
    }

    @Test
    void whatDiffersInSeveralPassagesIsSaidOnce() {
        String twee = ":: Start\n<script>a()</script>[[Cave]]\n\n:: Cave\n<script>b()</script>Dark.";

        assertThat(loose("cave.twee", twee).open(BLANK).notes())
                .singleElement()
                .asString()
                .startsWith("JavaScript is never run")
                .endsWith("2 passages: \"Start\", \"Cave\".");
    }

    @Test
    void aTwineStoryOpensAsInkWithItsPicturesAndNotes() {
        Opening.Opened opened = loose("cave.twee", ":: Start\n<img src='art/bat.gif'>[[Gone]]")
                .add("bat.gif", gif("bat.gif").bytes())
                .open(BLANK);
        assertThat(opened.stories()).singleElement().satisfies(story -> {
            assertThat(story.mainText()).contains("=== start ===", "# IMAGE: bat.gif");
            assertThat(story.media()).containsOnlyKeys("bat.gif");
        });
        assertThat(opened.notes()).singleElement().asString().startsWith("\"Start\": A link leads to \"Gone\"");
    }

    @Test
    void filesThatIncludeEachOtherStillOpen() {
        assertThat(loose("a.ink", "INCLUDE b.ink", "b.ink", "INCLUDE a.ink")
                        .open(BLANK)
                        .stories())
                .singleElement()
                .satisfies(story -> assertThat(story.texts()).containsOnlyKeys("a.ink", "b.ink"));
    }

    @Test
    void aFileJoinsAStoryThatLacksItAndNeverReplacesOne() {
        StoryFiles lacking = StoryFiles.of("cave.ink", "INCLUDE parts/home.ink");
        assertThat(loose("home.ink", "Theirs.").open(lacking).parts()).isEqualTo(Map.of("parts/home.ink", "Theirs."));

        Opening.Opened opened = loose("home.ink", "Theirs.").open(lacking.withText("parts/home.ink", "Mine."));
        assertThat(opened.parts()).isEmpty();
        assertThat(opened.stories()).containsExactly(StoryFiles.of("home.ink", "Theirs."));
    }

    @Test
    void filesOpenHoweverTheyWereSaved() {
        for (Charset charset : List.of(UTF_8, UTF_16, Charset.forName("windows-1252"))) {
            Opening opening = new Opening().add("A.TXT", "“Café”\r\n-> END\r\n".getBytes(charset));
            assertThat(opening.open(BLANK).stories()).containsExactly(StoryFiles.of("A.ink", "“Café”\n-> END\n"));
        }
    }

    @Test
    void aDownloadOpensAsTheSameStories() {
        StoryFiles twin = StoryFiles.of("story.ink", "# title: Cave\nAnother.");
        for (List<StoryFiles> stories : List.of(List.of(CAVE), List.of(CAVE, twin, BLANK))) {
            Opening.Opened opened =
                    new Opening().add("a.zip", Packing.zip(stories)).open(BLANK);
            assertThat(opened.stories()).isEqualTo(stories);
            assertThat(opened.stories().get(0).main()).isEqualTo("cave.ink");
            assertThat(opened.notes()).isEmpty();
        }
    }

    @Test
    void aZippedFolderLosesOnlyItsLitterInSilence() throws IOException {
        byte[] zip = zip(
                Charset.forName("IBM850"),
                "cave/ink/café.ink",
                "# IMAGE: images/bat.gif\nHi.",
                "cave\\web\\images\\bat.gif",
                "GIF89a",
                "cave/web/logo.gif",
                "GIF89a",
                "cave/README.txt",
                "Read me.",
                "cave/plan.docx",
                "PK",
                "cave/Thumbs.db",
                "",
                "__MACOSX/cave/._café.ink",
                "");
        Opening.Opened opened = new Opening().add("cave.ZIP", zip).open(BLANK);

        assertThat(opened.stories())
                .containsExactly(StoryFiles.of("café.ink", "# IMAGE: images/bat.gif\nHi.")
                        .withMedia(List.of(gif("bat.gif"))));
        assertThat(opened.notes().stream().map(note -> note.arguments().get(0)))
                .containsExactlyInAnyOrder("cave/web/logo.gif", "cave/README.txt", "cave/plan.docx");
    }

    @Test
    void storiesInOneFolderEachTakeTheirOwnPictures() {
        List<StoryFiles> stories = loose(
                        "a.ink",
                        "# title: A\n# IMAGE: a.gif\nHi.",
                        "b.ink",
                        "# title: B\n# IMAGE: b.gif\nHi.",
                        "b.gif",
                        "GIF89a",
                        "a.gif",
                        "GIF89a")
                .open(BLANK)
                .stories();
        assertThat(stories)
                .extracting(story -> List.copyOf(story.media().keySet()))
                .containsExactly(List.of("a.gif"), List.of("b.gif"));
    }

    @Test
    void aZipThatUnpacksWithoutEndIsRefused() throws IOException {
        byte[] bomb = zip(UTF_8, "a.ink", "Hi.", "huge.png", "x".repeat(70 << 20));
        assertThatThrownBy(() -> new Opening().add("a.zip", bomb).open(BLANK)).hasMessageContaining("64 MB");
    }

    @Test
    void whatIsNotInkIsRefusedByNameAndStopsNothingElse() throws IOException {
        byte[] whole = zip(UTF_8, "a.ink", "Hello.");
        Map.of(
                        "a.docx", "PK\3\4\0\0\0",
                        "a.json", "{\"inkVersion\": 21}",
                        "a.html", "<p>Hi",
                        "cut.zip", new String(whole, 0, whole.length - 30, ISO_8859_1),
                        "empty.zip", new String(zip(UTF_8, "a.pdf", ""), ISO_8859_1))
                .forEach((name, content) -> {
                    assertThatThrownBy(() -> loose(name, content).open(BLANK)).hasMessageContaining(name);
                    Opening.Opened opened = loose(name, content, "b.ink", "Hi.").open(BLANK);
                    assertThat(opened.stories()).containsExactly(StoryFiles.of("b.ink", "Hi."));
                    assertThat(opened.notes())
                            .extracting(Message::toString)
                            .first()
                            .asString()
                            .contains(name);
                });
    }

    @Test
    @Tag("fuzz")
    void damagedZipsAreBadInputAtWorst() throws IOException {
        Fuzzer.ofBytes(List.of(Packing.zip(List.of(CAVE)), zip(UTF_8, "a.ink", "Hello, hello, hello.")))
                .runBytes(bytes -> new Opening().add("a.zip", bytes).open(BLANK));
    }

    private static MediaFile gif(String name) {
        return MediaFile.of(name, "GIF89a".getBytes(UTF_8));
    }

    private static Opening loose(String... namesAndContents) {
        Opening opening = new Opening();
        for (int i = 0; i < namesAndContents.length; i += 2) {
            opening.add(namesAndContents[i], namesAndContents[i + 1].getBytes(ISO_8859_1));
        }
        return opening;
    }

    private static byte[] zip(Charset names, String... namesAndContents) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
            for (int i = 0; i < namesAndContents.length; i += 2) {
                zip.putNextEntry(new ZipEntry(namesAndContents[i]));
                zip.write(namesAndContents[i + 1].getBytes(UTF_8));
            }
        }
        return bytes.toByteArray();
    }
}
