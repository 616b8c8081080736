package parlour.twine;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.story.Ink;
import parlour.story.edit.Deck;
import parlour.story.files.MediaFile;
import parlour.text.BadInputException;
import parlour.text.Resources;
import parlour.text.TooLargeException;
import parlour.twine.read.TwineFile;

class TwineFileTest {
    private static final String PAGE = Resources.text("twine/published.html");

    static ImportedStory read(String file, String text) {
        return readAll(file, text).get(0);
    }

    static List<ImportedStory> readAll(String file, String text) {
        return Twine.read(
                TwineFile.open(file, text.getBytes(UTF_8)),
                name -> Optional.of(name)
                        .filter("art/map.png"::equals)
                        .map(found -> MediaFile.of(found, new byte[] {1})));
    }

    @Test
    void aPublishedPageBecomesTheInkThatAPersonWouldWrite() {
        assertThat(read("cave.html", PAGE).files().mainText()).isEqualTo(Resources.text("twine/published.ink"));
    }

    @Test
    void passagesOfTextAndLinksAreOrdinaryCards() {
        assertThat(Deck.of(read("cave.html", PAGE).files()).cards())
                .filteredOn(placed -> placed.card().isPresent())
                .extracting(placed -> placed.card().orElseThrow().title())
                .contains("The Cave's Mouth!", "洞窟", "Home");
    }

    @Test
    void picturesInsideTheFileOrBesideItBecomeFiles() {
        ImportedStory story = read("cave.html", PAGE);
        assertThat(story.files().media()).containsOnlyKeys("media/embedded-1.gif", "art/map.png");
        assertThat(story.notes())
                .singleElement()
                .satisfies(note ->
                        assertThat(note.located().toString()).startsWith("\"Home\": The file lost.png was not found"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16"})
    void anEmbeddedPictureIsOneFileHoweverItIsWrittenAndIsNotCountedAsText(String encoding) {
        byte[] picture = new byte[2_500_001];
        new Random(1).nextBytes(picture);
        System.arraycopy("GIF8".getBytes(UTF_8), 0, picture, 0, 4);
        String plain = "data:image/gif;base64," + Base64.getEncoder().encodeToString(picture);
        String wrapped = "DATA:image/gif;base64," + Base64.getMimeEncoder().encodeToString(picture);
        String twee = ":: StoryData\n{\"format\": \"SugarCube\"}\n:: map [Twine.image]\n" + plain
                + "\n\n:: Start\n<img src=" + plain + " alt=\"Café\">\n<img src='" + wrapped + "'>\n[img[map]]";

        ImportedStory story = Twine.read(
                        TwineFile.open("a.twee", twee.getBytes(Charset.forName(encoding))), name -> Optional.empty())
                .get(0);

        assertThat(story.notes()).isEmpty();
        assertThat(story.passages()).isEqualTo(1);
        assertThat(story.files().media().values()).containsExactly(MediaFile.of("media/embedded-1.gif", picture));
        assertThat(story.files().mainText().lines().filter(line -> line.startsWith("# IMAGE: media/embedded-1.gif")))
                .hasSize(3)
                .anyMatch(line -> line.endsWith("Café"));
    }

    @Test
    void whatIsEmbeddedButIsNoPictureIsNamedAsLeftOut() {
        for (String digits : List.of("AAAA".repeat(3 << 20), "R0lGODlhA")) {
            ImportedStory story = read("a.twee", ":: Start\n<img src=\"data:image/gif;base64," + digits + "\">Hi");
            assertThat(story.notes()).singleElement().asString().contains("damaged or of an unknown kind");
            assertThat(story.files().media()).isEmpty();
        }
    }

    @Test
    void moreTextOrPassagesThanAStoryCanHaveAreRefusedBeforeTheyAreParsed() {
        assertThatThrownBy(() -> read("a.twee", ":: Start\n" + "word ".repeat(2 << 20)))
                .hasMessage("a.twee, without its pictures and sounds, is larger than the limit of 8 MB.");
        assertThatThrownBy(() -> read("a.twee", "::a\n" + "[[a]](b:)<<c>>".repeat(33_334)))
                .hasMessageContaining("100,000 links and macros");
        assertThatThrownBy(() -> read("a.twee", "::a\n".repeat(20_001))).hasMessageContaining("20,000 passages");
        assertThatThrownBy(() -> read("a.html", "<tw-storydata>" + "<tw-passagedata></tw-passagedata>".repeat(20_001)))
                .hasMessageContaining("20,000 passages");
    }

    @Test
    void anArchiveGivesEachOfItsStories() {
        String story = PAGE.substring(PAGE.indexOf("<tw-storydata name=\"Cave"), PAGE.indexOf("</body>"));
        assertThat(readAll("all.html", story + story.replace("Cave &amp; Co", "Second")))
                .extracting(ImportedStory::title)
                .containsExactly("Cave & Co", "Second");
    }

    @Test
    void tweeHeadersMayHaveEscapesTagsAndPositions() {
        ImportedStory story = read("a.twee", """
                :: StoryAuthor
                by Year 5
                :: StoryData
                {"start": "A [1]"}
                ::A \\[1\\] [x y] {"position":"1,2"}
                \\:: Not a passage
                """);
        assertThat(story.files().mainText()).contains("# author: Year 5", "=== a_1 === // A [1]", ":: Not a passage");
    }

    @Test
    void aStoryTakenAsItIsNamesPassagesRatherThanLines() {
        var warnings = Ink.compile(read("a.twee", ":: Start\n[[In/out]]\n:: In/out\n(mystery:)")
                        .byPassage())
                .warnings();
        assertThat(warnings).singleElement().asString().startsWith("passage \"In∕out\": TODO");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "old.html | <div id=\"storeArea\"><div tiddler=\"Start\">Hi</div></div> | Twine 1",
                "old.tws | anything | Twine 1",
                "page.html | <html><script>'<tw-storydata name=x>'</script></html> | no Twine story",
                "cut.html | <tw-storydata name=\"x\"><tw-passagedata name=\"a\">Hi | stops in the middle",
                "empty.html | <tw-storydata name=\"x\"></tw-storydata> | no passages",
                "notes.twee | Just words | no passages"
            })
    void whatHoldsNoStoryIsRefusedWithTheReason(String file, String text, String reason) {
        assertThatThrownBy(() -> read(file, text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(file)
                .hasMessageContaining(reason);
    }

    @Test
    void passagesThatMultiplyOrNestWithoutEndAreRefused() {
        StringBuilder doubling = new StringBuilder(":: Start\n(display: 'p0')\n");
        for (int i = 0; i < 11; i++) {
            doubling.append(":: p" + i + "\n" + ("(display: 'p" + (i + 1) + "')").repeat(9) + "\n");
        }
        Stream.of(doubling.toString(), ":: Start\n" + "(if: $x)[".repeat(500), ":: Start\n" + "<<if $x>>".repeat(500))
                .forEach(text -> assertThatThrownBy(() -> read("a.twee", text)).isInstanceOf(TooLargeException.class));
    }

    @Test
    void anArrayWithANumberTooLargeForInkBecomesANote() {
        ImportedStory story = read("a.twee", ":: Start\n(set: $a to (a: 99999999999, 'b'))$a");
        assertThat(Ink.compile(story.files()).errors()).isEmpty();
        assertThat(story.notes()).anyMatch(note -> note.difference().toString().contains("cannot be worked out"));
    }

    @Test
    void aPassageThatShowsItselfIsShownOnce() {
        ImportedStory story = read("a.twee", ":: Start\n(display: 'Echo')\n:: Echo\nHi (display: 'Echo')");
        assertThat(Ink.compile(story.files()).errors()).isEqualTo(List.of());
        assertThat(story.notes())
                .singleElement()
                .satisfies(note -> assertThat(note.passage()).isEqualTo("Echo"));
    }
}
