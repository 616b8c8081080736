package parlour.fill.print;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.fill.Dictionary;
import parlour.fill.FilledStory;
import parlour.fill.Template;
import parlour.fill.cloze.ClozeLevel;
import parlour.fill.read.TemplateReader;
import parlour.library.Library;
import parlour.library.ShelvedTemplate;
import parlour.library.TemplateShelf;
import parlour.pdf.Paper;
import parlour.pdf.Printout;
import parlour.testing.Needs;
import parlour.testing.Pdf;
import parlour.text.Language;
import parlour.text.Resources;

class WorksheetsTest {
    private static final Template PETS =
            TemplateReader.readOne("title: Pets\n\nMy {animal1} likes {verb|ing}. All {animal1|plural} do.");
    private static final Template MADE = TemplateReader.readOne(
            "title: The Fox\nanswers: quick | fox | jumped\n\nThe Fox\n\nOne {adjective} {noun} {verb-past} away.");
    private static final PrintOptions PLAIN = options(Paper.A4, false, false);
    private static final PrintOptions EVERYTHING = options(Paper.A4, true, true);

    @Test
    void theWordListComesFirstAndTheStoryHasItsOwnPage() {
        List<String> pages = read(print(PLAIN, PETS)).pages();
        assertThat(pages).hasSize(2).allMatch(page -> page.contains("Name") && page.contains("Date"));
        assertThat(pages.get(0))
                .contains("1. animal", "2. verb", "A doing word")
                .doesNotContain("likes", "3.");
        assertThat(pages.get(1)).containsSubsequence("My", "1. animal", "likes", "2. verb + ing", "1. animal (plural)");
    }

    @Test
    void aMadeTextsWordsAreShuffledIntoItsBankAndInOrderInItsKey() {
        List<String> pages = read(print(EVERYTHING, MADE)).pages();
        assertThat(pages.get(0)).doesNotContain("quick");
        assertThat(pages.get(1))
                .contains("Word bank", "quick", "fox", "jumped")
                .doesNotContain("quick fox jumped")
                .containsOnlyOnce("The Fox");
        assertThat(pages.get(2)).containsSubsequence("Answer key", "One", "quick", "fox", "jumped", "away.");
    }

    @Test
    void otherTemplatesBorrowABankFromTheDictionaryAndHaveNoKey() {
        Printout printout = print(EVERYTHING, PETS);
        List<String> pages = read(printout).pages();
        assertThat(pages).hasSize(2);
        assertThat(pages.get(0).substring(pages.get(0).indexOf("Word bank")).split(" "))
                .containsAnyElementsOf(Dictionary.bundled().words("en", "verb"));
        assertThat(printout.notices()).singleElement().asString().contains("\"Pets\" has no answer key");
    }

    @Test
    void aBookletHasContentsAtTheFrontAndKeysAtTheBack() {
        List<String> pages = read(print(EVERYTHING, MADE, PETS)).pages();
        assertThat(pages).hasSize(6);
        assertThat(pages.get(0)).contains("The Fox 1 Pets 3");
        assertThat(pages.get(3)).startsWith("Parlour 3").contains("Pets");
        assertThat(pages.get(5)).contains("Answer key: The Fox");
    }

    @ParameterizedTest
    @EnumSource
    void everyBundledTemplateButTheLongOnesFitsTwoPages(Paper paper, @TempDir Path empty) {
        Template[] all = new TemplateShelf(new Library(empty))
                .all().stream()
                        .filter(shelved -> !shelved.hasTag("long"))
                        .map(ShelvedTemplate::template)
                        .toArray(Template[]::new);
        Pdf booklet = read(print(options(paper, true, false), all));
        assertThat(booklet.pages())
                .filteredOn(page -> page.startsWith("Parlour"))
                .hasSize(2 * all.length);
        assertInsideMargins(booklet);
    }

    @ParameterizedTest
    @CsvSource({"en-GB, 595", "en-US, 612", "fr-CA, 612", "en, 595"})
    void paperFollowsTheCountry(String locale, int width) {
        Printout printout = print(options(Paper.usualIn(Locale.forLanguageTag(locale)), false, false), PETS);
        assertThat((int) read(printout).letters().get(0).getPageWidth()).isEqualTo(width);
    }

    @Test
    void onlyTheAnswersAreHandwritten() {
        Needs.that(Resources.find("fonts/Caveat_400Regular.ttf").isPresent(), "the handwriting font");
        Printout printout = Worksheets.filled(List.of(PETS.fill(List.of("goose", "hop"))), Paper.A4, Language.ENGLISH);
        assertThat(read(printout).letters().stream()
                        .filter(letter -> letter.getFont().getName().contains("Caveat"))
                        .map(TextPosition::getUnicode)
                        .collect(joining()))
                .isEqualTo("goosehoppinggeese");
        assertThat(printout.notices()).isEmpty();
    }

    @Test
    void withoutTheFontAnswersAreInItalicsWithANotice() {
        Printout printout = Worksheets.filled(
                List.of(PETS.fill(List.of("goose", "hop"))), Paper.A4, Language.ENGLISH, Optional.empty());
        assertThat(read(printout).letters().stream()
                        .filter(letter -> letter.getTextMatrix().getShearX() > 0)
                        .map(TextPosition::getUnicode)
                        .collect(joining()))
                .isEqualTo("goosehoppinggeese");
        assertThat(printout.notices()).singleElement().asString().contains("italics");
    }

    @ParameterizedTest
    @ValueSource(strings = {"😀", "李明", "שלום", "\ud83d"})
    void aMissingGlyphIsABoxAndANotice(String word) {
        Printout printout = Worksheets.filled(
                List.of(PETS.withTitle(word).fillLiterally(List.of(word, "hop"))), Paper.A4, Language.ENGLISH);
        assertThat(read(printout).pages().get(0)).contains("□", "hop");
        assertThat(printout.notices()).anyMatch(notice -> notice.toString().contains("□"));
    }

    @Test
    void accentsGreekAndCyrillicPrintAsTheyAre() {
        Printout printout = Worksheets.filled(
                List.of(PETS.fillLiterally(List.of("Nguyễn", "кошка Ωμέγα"))), Paper.A4, Language.ENGLISH);
        assertThat(read(printout).letters().stream()
                        .map(TextPosition::getUnicode)
                        .collect(joining()))
                .contains("Nguyễn", "кошка Ωμέγα");
    }

    @Test
    void noCharacterFailsThePage() {
        StringBuilder everything = new StringBuilder();
        for (int letter = 0; letter < 0x10000; letter += letter < 0x2800 ? 1 : 61) {
            everything.append((char) letter);
        }
        String text = everything.toString();
        assertThat(read(Worksheets.filled(
                                List.of(PETS.withTitle(text).fillLiterally(List.of("cat", text))),
                                Paper.A4,
                                Language.ENGLISH))
                        .pages())
                .last()
                .asString()
                .contains("do.");
    }

    @Test
    void longWordsAnswersAndStoriesWrapInsideTheMargins() {
        Template wordy =
                TemplateReader.readOne("x".repeat(300) + " Then {noun} and {noun} came along.\n".repeat(30) + "Finis");
        List<String> answers =
                Collections.nCopies(
                                30,
                                List.of("W".repeat(200), "very long ".repeat(20).strip()))
                        .stream()
                        .flatMap(List::stream)
                        .toList();
        Pdf pdf = read(Worksheets.filled(
                List.of(wordy.withTitle("Title ".repeat(100)).fill(answers)), Paper.LETTER, Language.ENGLISH));
        assertThat(pdf.pages()).hasSizeGreaterThan(2).last().asString().contains("Finis");
        assertThat(pdf.letters())
                .filteredOn(letter -> letter.getUnicode().equals("W"))
                .hasSize(30 * 200);
        assertInsideMargins(pdf);
    }

    @Test
    void wrappedProseIsJoinedButVerseAndListsKeepTheirLines() {
        String wrapped = "This line was cut short by an editor that wraps its text at\nsixty columns.\n";
        String list = "A long line that leads into a list and ends with no mark at all\n- one\n- two";
        FilledStory story = TemplateReader.readOne(wrapped + "Roses are red\nviolets are blue\n" + list)
                .fill(List.of());
        assertThat(Paragraphs.of(story))
                .filteredOn(cluster -> cluster.before() != Paragraphs.Break.SPACE)
                .extracting(cluster -> cluster.pieces().get(0).text())
                .containsExactly("This", "Roses", "violets", "A", "-", "-");
    }

    @Test
    void aClozeFitsOnePageWithItsBankAndEachLevelHasItsOwnKey() {
        Template cloze = TemplateReader.readOne("title: Otters\ncloze: first letters\n\n"
                + "A young {=otter} lived beside a noisy river, and chased the silver fish under the old {=bridge}. "
                        .repeat(10));
        PrintOptions options =
                new PrintOptions(Paper.LETTER, true, true, List.of(ClozeLevel.values()), Language.ENGLISH);
        Pdf pdf = read(print(options, cloze));

        assertThat(pdf.pages()).hasSize(6);
        assertThat(pdf.pages().get(0)).contains("Word bank", "otter").doesNotContain("Easier");
        assertThat(pdf.pages().get(1)).contains("Word bank", "bridge", "young o");
        assertThat(pdf.pages().get(2)).contains("noisy river").doesNotContain("Word bank", "otter", "young o");
        assertThat(pdf.pages().get(5)).contains("Answer key: Otters (Harder •••)", "bridge");
        assertInsideMargins(pdf);
    }

    private static void assertInsideMargins(Pdf pdf) {
        assertThat(pdf.letters().stream()
                        .filter(letter -> letter.getX() < 50
                                || letter.getEndX() > letter.getPageWidth() - 50
                                || letter.getY() > letter.getPageHeight() - 30))
                .isEmpty();
    }

    private static Printout print(PrintOptions options, Template... templates) {
        return Worksheets.blank(List.of(templates), options, Dictionary.bundled(), new Random(1));
    }

    private static Pdf read(Printout printout) {
        return Pdf.read(printout.bytes());
    }

    private static PrintOptions options(Paper paper, boolean wordBank, boolean answerKey) {
        return new PrintOptions(paper, wordBank, answerKey, List.of(ClozeLevel.STANDARD), Language.ENGLISH);
    }
}
