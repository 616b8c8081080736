package parlour.fill.read;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.fill.Blank;
import parlour.fill.Dictionary;
import parlour.fill.Part;
import parlour.fill.Question;
import parlour.fill.Template;
import parlour.testing.Fuzzer;
import parlour.testing.Needs;
import parlour.testing.TestFiles;
import parlour.text.BadInputException;
import parlour.text.Language;
import parlour.text.TooLargeException;

class TemplateReaderTest {
    private static final Language SPANISH = Language.find("es").orElseThrow();
    private static final String PACK = """
            [{"title": "Good", "blanks": ["noun", "verb"], "value": ["A ", " can ", ".", 0]},
             {"title": "Short", "blanks": ["noun", "verb"], "value": ["A "]},
             {"title": "Also good", "tags": ["Pets"], "text": "A <noun>."}]
            """;

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/fill/notations.txt", delimiterString = " => ", quoteCharacter = '`')
    void eachNotationIsDetected(String written, String expected) {
        Template template = TemplateReader.readOne(written.replace('¶', '\n'));

        assertThat(TemplateWriter.write(template).replace("notation: parlour\n\n", ""))
                .isEqualTo(expected.replace("notation: parlour¶¶", "").replace('¶', '\n'));
    }

    @Test
    void realTemplatesHaveTheBlanksThatTheirAuthorsMeant() throws IOException {
        Path folder = Needs.corpus().resolve("templates");
        List<String> rows = Files.readAllLines(folder.resolve("expected.tsv"));

        assertThat(rows.subList(1, rows.size())).isNotEmpty().allSatisfy(row -> {
            String[] cells = row.split("\t", -1);
            assertThat(TemplateReader.read(TestFiles.text(folder.resolve(cells[0])), cells[0]).templates().stream()
                            .flatMap(t -> t.blanks().stream()))
                    .hasSize(Integer.parseInt(cells[1]));
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "windows-1252"})
    void aFileReadsTheSameHoweverItWasSaved(String encoding, @TempDir Path folder) throws IOException {
        String text = "title: Café\n\nKeep VERB ENDING IN “ING”\nnow.\n";
        Path file =
                Files.write(folder.resolve("a.txt"), text.replace("\n", "\r\n").getBytes(Charset.forName(encoding)));

        assertThat(TemplateReader.read(TestFiles.text(file), file.toString()).templates())
                .containsExactly(TemplateReader.readOne(text));
    }

    @Test
    void aTemplateWithNoTitleIsNamedAfterItsFile() {
        assertThat(TemplateReader.read("A {noun}.", "games/my_zoo-trip.txt")
                        .templates()
                        .get(0)
                        .title())
                .isEqualTo("My zoo trip");
    }

    @Test
    void whatWasLeftAsTextIsPointedOut() {
        assertThat(TemplateReader.read("title: T\n\nA NOUN\nat the DMV.", "t.txt")
                        .notices())
                .singleElement()
                .asString()
                .startsWith("t.txt:4: \"DMV\" was read as text");
    }

    @Test
    void aBlankInASecondNotationIsPointedOut() {
        assertThat(TemplateReader.read("A {noun} and a {noun} can [verb].", "t.txt")
                        .notices())
                .singleElement()
                .asString()
                .contains("\"[verb]\" was read as text");
        assertThat(TemplateReader.read("A [animal] and a [colour] {noun}.", "t.txt")
                        .notices())
                .singleElement()
                .asString()
                .contains("\"{noun}\" was read as text");
        assertThat(TemplateReader.read("notation: square\nA [animal] and a {noun", "t.txt")
                        .notices())
                .isEmpty();
    }

    @Test
    void aFaultNamesItsLineAndTheFix() {
        assertThatThrownBy(() -> TemplateReader.read("title: T\n\nOne\n{noun|plurel}", "t.txt"))
                .hasMessageContainingAll("t.txt:4:", "Did you mean \"plural\"?")
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        refusal -> assertThat(refusal.explanation()
                                        .in(Language.find("es").orElseThrow()))
                                .contains("¿Querías decir"));
        assertThatThrownBy(() -> TemplateReader.read("A {noun ate a {noun}.", "t.txt"))
                .hasMessageContainingAll("t.txt:1:", "never closed");
        assertThatThrownBy(() -> TemplateReader.read("notation: curly\n\nA {noun}.", "t.txt"))
                .hasMessageContainingAll("\"curly\"", "square");
    }

    @Test
    void aMalformedStoryInAPackIsNamedAndTheOthersLoad() {
        TemplateFile pack = TemplateReader.read(PACK, "pack.json");

        assertThat(pack.templates())
                .map(TemplateWriter::write)
                .containsExactly("title: Good\n\nA {noun} can {verb}.", "title: Also good\ntags: pets\n\nA {noun}.");
        assertThat(pack.notices()).singleElement().asString().contains("story 2, \"Short\"", "need 3 pieces");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"title\": \"T\", \"blanks\": [\"noun\"], \"value\": [\"A \", \".\"]}",
                "{\"templates\": [{\"Title\": \"T\", \"Blanks\": [\"noun\"], \"Value\": [\"A \", \".\"],}]}",
                "```json\n[{\"title\": \"T\", \"text\": \"A <noun>.\"}]\n```\n",
                "{\"T\": {\"blanks\": [\"noun\"], \"value\": [\"A \", \".\"]}}",
                "[{\"title\": \"T\", \"story\": \"A {}.\", \"blanks\": [\"noun\"]}]",
                "[{\"title\": \"T\", \"story\": \"A ____.\", \"blanks\": [\"noun\"]}]",
            })
    void aPackMayBeShapedInSeveralWays(String json) {
        assertThat(TemplateWriter.write(TemplateReader.readOne(json))).isEqualTo("title: T\n\nA {noun}.");
    }

    @Test
    void aPackThatIsCutOffKeepsItsEarlierStories() {
        TemplateFile pack = TemplateReader.read(PACK.substring(0, PACK.indexOf("Short")), "pack.json");

        assertThat(pack.templates()).map(Template::title).containsExactly("Good");
        assertThat(pack.notices()).singleElement().asString().startsWith("pack.json:2: the JSON is broken");
    }

    @Test
    void anyTextIsWrittenSoThatItReadsBackExactly() {
        List<String> awkward = List.of(
                "{", "}", "\\", "\n", " ", "%", "$", "title: x", "NOUN", "<noun>", "ing", "s", "[{\"a\":", "____", "é");
        Random random = new Random(1);
        for (int i = 0; i < 3000; i++) {
            List<Part> parts = new ArrayList<>();
            for (int count = random.nextInt(8); count > 0; count--) {
                parts.add(
                        random.nextInt(4) == 0
                                ? Blank.of(random.nextBoolean() ? "verb" : "name1")
                                : new Part.Text(awkward.get(random.nextInt(awkward.size()))));
            }
            Template template = new Template(random.nextBoolean() ? "" : "T", List.of(), parts);

            assertThat(TemplateReader.readOne(TemplateWriter.write(template))).isEqualTo(template);
        }
    }

    @Test
    void anAnswerKeyIsKeptOnlyWhileItFits() {
        assertThat(TemplateReader.readOne("answers: fox | ran\n\n{noun} {verb}").answers())
                .containsExactly("fox", "ran");
        assertThat(TemplateReader.readOne("answers: fox | ran\n\n{noun}").answers())
                .isEmpty();
    }

    @Test
    void theLimitsAreTenThousandBlanksAndOneMegabyte() {
        assertThat(TemplateReader.readOne("a {noun} ".repeat(10_000)).blanks()).hasSize(10_000);
        assertThat(TemplateReader.readOne("x".repeat(Template.MAX_BYTES - 6) + "{noun}")
                        .blanks())
                .hasSize(1);
        assertThatThrownBy(() -> TemplateReader.readOne("<n>".repeat(200_000)))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("10,000 blanks");
        assertThatThrownBy(() -> TemplateReader.readOne("é".repeat(Template.MAX_BYTES)))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("1 MB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{", "\\", "_", "(", "<a", "* ", "AB ", "1", " ", "\n", "//\n", "[\"", "title:\n"})
    @Timeout(60)
    void aLongRunOfOneSignIsReadWithoutBacktracking(String sign) {
        assertThat(TemplateReader.readOne(sign.repeat(200_000 / sign.length()) + " . {noun}")
                        .blanks())
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Nowhere", "A {0} and {5}"})
    void aStoryWhoseBlanksDoNotFitItsTextIsNamed(String text) {
        String pack = "[{'title': 'Bad', 'blanks': ['noun'], 'value': '" + text + "'}, {'text': 'A {noun}.'}]";

        assertThat(TemplateReader.read(pack, "pack.json").notices())
                .singleElement()
                .asString()
                .contains("\"Bad\", was skipped");
    }

    @Test
    @Tag("fuzz")
    void damagedTemplatesAreReadOrRefused() throws IOException {
        List<String> seeds = new ArrayList<>(Files.readAllLines(Path.of("src/test/resources/fill/notations.txt")));
        seeds.addAll(Collections.nCopies(8, PACK));
        Fuzzer.of(seeds)
                .withTokens(
                        "{", "}", "|", "<", ">", "(", ")", "[", "]", "*", "___", "NOUN", " OF ", "title:", "1", "'S")
                .run(text -> {
                    for (Template template : TemplateReader.read(text, "fuzz").templates()) {
                        String answer = text.substring(0, Math.min(text.length(), 30));
                        template.fill(Collections.nCopies(template.questions().size(), answer))
                                .lines();
                        assertThat(readBack(template).blanks()).hasSameSizeAs(template.blanks());
                    }
                });
    }

    private static Template readBack(Template template) {
        try {
            return TemplateReader.readOne(TemplateWriter.write(template));
        } catch (BadInputException e) {
            assertThat(e).isInstanceOf(TooLargeException.class);
            return template;
        }
    }

    @Test
    void anAnswerGoesWhereverItsBlankIsMoved() {
        String written = TemplateWriter.write(TemplateReader.readOne("answers: fox | ran\n\nA {noun} {verb}."));
        String moved = written.replace("A {noun=fox} {verb=ran}.", "Off {verb=ran} a {noun=fox}.");

        assertThat(TemplateReader.readOne(moved).answers()).containsExactly("ran", "fox");
        assertThat(TemplateReader.read(moved.replace("=fox", ""), "x.txt").notices())
                .singleElement()
                .hasToString(
                        "x.txt:3: this blank does not hold its word, as {noun=otter} does, so the answers were left out.\n    Off {verb=ran} a {noun}.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            My $family member$ has a $girl's name$ and $noun$s. | relative girl-name noun
            My $noun and $verb cost $5.                         | noun verb
            My #body part# met @plural noun@.                   | body-part plural-noun
            language: es¶¶Un ANIMAL vio un SUSTANTIVO MASCULINO. | animal noun-m
            language: Español¶¶Un (adjetivo) y un (liquido).    | adjective liquid
            language: es-MX¶¶Un {pn} y un {gerundio}.           | plural-noun verb-ing
            """)
    void labelsOfSeveralWordsAndOfOtherLanguagesFindTheirCategories(String text, String ids) {
        assertThat(TemplateReader.readOne(text.replace('¶', '\n')).blanks())
                .extracting(blank -> blank.category().orElseThrow().id())
                .containsExactly(ids.split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            A {noun} and {verb                    | La plantilla:1: el hueco
            notation: runes¶¶A {noun}.            | La plantilla: no hay ninguna notación
            []                                    | La plantilla no contiene historias
            [{"title": "A", "blanks": ["noun"]}]  | La plantilla: se ha omitido la historia 1, "A": no tiene una lista
            [{"blanks": [1], "value": ["A", ""]}] | La plantilla: se ha omitido la historia 1: el elemento 1
            [{"title": "A" "text"                 | La plantilla:1: el JSON tiene un error
            """)
    void aTypedTemplateIsRefusedInItsWritersLanguage(String text, String start) {
        assertThatThrownBy(() -> TemplateReader.readOne(text.replace('¶', '\n')))
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        e -> assertThat(e.explanation().in(SPANISH)).startsWith(start));
    }

    @Test
    void noticesAreInTheReadersLanguageToo() {
        assertThat(TemplateReader.read("language: es\nanswers: a\n\nUn {noun|plural}, {verb} y <adjetivo>.", "a.txt")
                        .notices())
                .hasSize(3)
                .allSatisfy(notice -> assertThat(notice.message(SPANISH)).isNotEqualTo(notice.message()));
    }

    @Test
    void aSpanishTemplateAsksAndRollsInSpanishAndAFrenchOneRollsNothing() {
        Template spanish = TemplateReader.readOne("language: es\n\nUn {noun} y un {day}.");
        Template french = TemplateReader.readOne("language: fr\n\nUn {noun}.");

        assertThat(spanish.questions()).extracting(Question::prompt).containsExactly("sustantivo", "día de la semana");
        assertThat(spanish.completed(List.of(), Dictionary.bundled(), new Random(1))
                        .get(1))
                .matches(".*(es|do|go)");
        assertThat(french.completed(List.of(), Dictionary.bundled(), new Random(1)))
                .containsExactly("");
        assertThat(french.questions().get(0).examples()).isEmpty();
    }
}
