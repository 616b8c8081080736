package parlour.twine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.story.Ink;
import parlour.story.edit.Deck;
import parlour.story.files.MediaFile;
import parlour.text.BadInputException;
import parlour.text.Resources;
import parlour.text.TooLargeException;

class TwineFileTest {
    private static final String PAGE = Resources.text("twine/published.html");

    static ImportedStory read(String file, String text) {
        return Twine.read(
                        file,
                        text,
                        name -> Optional.of(name)
                                .filter("art/map.png"::equals)
                                .map(found -> MediaFile.of(found, new byte[] {1})))
                .get(0);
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
        assertThat(story.files().media()).containsOnlyKeys("media/1.gif", "art/map.png");
        assertThat(story.notes())
                .singleElement()
                .satisfies(note ->
                        assertThat(note.located().toString()).startsWith("\"Home\": The file lost.png was not found"));
    }

    @Test
    void anArchiveGivesEachOfItsStories() {
        String story = PAGE.substring(PAGE.indexOf("<tw-storydata name=\"Cave"), PAGE.indexOf("</body>"));
        assertThat(Twine.read("all.html", story + story.replace("Cave &amp; Co", "Second"), name -> Optional.empty()))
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
    void aPassageThatShowsItselfIsShownOnce() {
        ImportedStory story = read("a.twee", ":: Start\n(display: 'Echo')\n:: Echo\nHi (display: 'Echo')");
        assertThat(Ink.compile(story.files()).errors()).isEqualTo(List.of());
        assertThat(story.notes())
                .singleElement()
                .satisfies(note -> assertThat(note.passage()).isEqualTo("Echo"));
    }
}
