package parlour.fill.make;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.fill.Category;
import parlour.fill.Template;
import parlour.fill.read.TemplateReader;
import parlour.fill.read.TemplateWriter;
import parlour.testing.Fuzzer;
import parlour.text.BadInputException;
import parlour.text.Resources;
import parlour.text.TooLargeException;

class BlankedPassageTest {
    private static final Passage STORY = Passage.of(Resources.text("fill/make/lighthouse.txt"));

    static IntStream seeds() {
        return IntStream.range(0, 20);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void blanksAreSpreadOutVariedAndAsManyAsAsked(int seed) {
        BlankedPassage draft = choose(10, seed);
        assertThat(draft.template("").questions()).hasSize(10);
        assertThat(draft.blanks()).allMatch(Word::sure);
        assertThat(draft.blanks().stream()
                        .map(word -> 4 * word.start() / STORY.text().length()))
                .contains(0, 1, 2, 3);
        assertThat(draft.blanks().stream().map(Word::category).distinct()).hasSizeGreaterThan(3);
        assertThat(draft.body()).startsWith("The Lighthouse Cat\n");
    }

    @Test
    void aSeedRepeatsItsBlanksAndAnotherChangesThem() {
        assertThat(choose(10, 1).picks())
                .isEqualTo(choose(10, 1).picks())
                .isNotEqualTo(choose(10, 2).picks());
    }

    @Test
    void askingForTooManyGivesAllThereAre() {
        assertThat(choose(Integer.MAX_VALUE, 1).picks())
                .isEqualTo(BlankedPassage.all(STORY, Passage.CATEGORIES).picks());
    }

    @Test
    void aRepeatedNameIsOneReusedBlank() {
        Passage passage = Passage.of("We met Priya in Paris. Priya's dog bit Oscar, so Oscar hid from Priya.");
        BlankedPassage draft = BlankedPassage.all(passage, List.of(Category.of("name")));
        assertThat(draft.body())
                .isEqualTo("We met {name1} in {city}. {name1}'s dog bit {name2}, so {name2} hid from {name1}.");
        assertThat(draft.template("").answers()).containsExactly("Priya", "Paris", "Oscar");
    }

    @Test
    void anyWordCanBeBlankedAsAnythingAndRestored() {
        Passage passage = Passage.of("Le chat dort.");
        Map<Integer, Category> picks = new TreeMap<>(Map.of(1, Category.of("animal"), 2, Category.of("verb")));
        assertThat(BlankedPassage.of(passage, picks).body()).isEqualTo("Le {animal} {verb}.");
        picks.remove(2);
        assertThat(BlankedPassage.of(passage, picks).body()).isEqualTo("Le {animal} dort.");
        picks.put(3, Category.of("noun"));
        assertThatThrownBy(() -> BlankedPassage.of(passage, picks)).isInstanceOf(BadInputException.class);
    }

    @Test
    void tooManyBlanksAreRefusedByName() {
        BlankedPassage draft =
                BlankedPassage.all(Passage.of("The dog ate the cake. ".repeat(4000)), Passage.CATEGORIES);
        assertThatThrownBy(draft::body).isInstanceOf(TooLargeException.class).hasMessageContaining("10,000");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "The {dog} ate {an apple}.\n\n\n  An owl \\{ saw the \\cake\\ and left. }\n",
                "Title: My Day\ntags: none\n\nI found a NOUN and a <noun> in the garden [sic].",
                "\n\n😀 The cat’s hat — a/an old one — fell.\t\n\n"
            })
    void theOriginalWordsGiveBackTheTextExactly(String text) {
        Template saved = TemplateReader.readOne(TemplateWriter.write(
                BlankedPassage.all(Passage.of(text), Passage.CATEGORIES).template("A title")));
        assertThat(saved.blanks()).isNotEmpty();
        assertThat(saved.fillLiterally(saved.answers()).text()).isEqualTo(text);
    }

    @Test
    void aNameIsLabelledByWhatItNames() {
        Passage passage =
                Passage.of("We met William in London on Monday. In March he sailed from Spain to see the Nile, "
                        + "and lived in Oakhaven. Then Mrs Florence said that she liked Christmas.");

        assertThat(BlankedPassage.all(passage, List.of(Category.of("name"))).body())
                .isEqualTo(
                        "We met {name} in {city} on {day}. In {month} he sailed from {country} to see the {famous-place}, "
                                + "and lived in {famous-place}. Then Mrs {name} said that she liked {thing-name}.");
    }

    @Test
    void aTitleGivesNoBlankAway() {
        Passage passage = Passage.of("Priya and the Storm\n\nWe met Priya and Oscar.");
        Category name = Category.of("name");

        assertThat(BlankedPassage.all(passage, List.of(name)).blanks())
                .extracting(Word::text)
                .containsExactly("Oscar");
        BlankedPassage clicked = BlankedPassage.of(passage, Map.of(6, name));
        assertThat(clicked.template("Priya and the Storm").title()).isEqualTo("___ and the Storm");
        assertThat(clicked.template("Priya's Day").title()).isEqualTo("___'s Day");
        assertThat(clicked.body()).isEqualTo("{name1} and the Storm\n\nWe met {name1} and Oscar.");
    }

    @Test
    void blanksFollowTheirWordsThroughAnEdit() {
        Category noun = Category.of("noun");
        BlankedPassage draft =
                BlankedPassage.of(Passage.of("The dog saw a cat by the gate."), Map.of(1, noun, 4, noun, 7, noun));

        assertThat(draft.movedTo(Passage.of("One day the dog saw a hen by the old gate, and ran."))
                        .body())
                .isEqualTo("One day the {noun} saw a hen by the old {noun}, and ran.");
    }

    @Test
    void gapsAtIntervalsAndFromAListWorkInAnyLanguage() {
        Passage french = Passage.of("Le Chat\n\nLe petit chat va à l'école. L'école est fermée le dimanche matin.");
        Passage spanish = Passage.of("El perro come la comida en el patio y no quiere salir con los niños.");
        String list = "1. École\n2. chat\n3. chien";

        assertThat(ClozeGaps.everyNth(french, 4).blanks())
                .extracting(Word::text)
                .containsExactly("va", "est", "matin");
        assertThat(ClozeGaps.listed(french, list).blanks())
                .extracting(Word::text)
                .containsExactly("chat", "école", "école");
        assertThat(ClozeGaps.notFound(ClozeGaps.listed(french, list), list)
                        .orElseThrow()
                        .toString())
                .endsWith(": chien");
        assertThat(List.of(french.language(), spanish.language())).containsExactly("und", "es");
    }

    @Test
    @Tag("fuzz")
    void anyTextSurvivesBeingBlanked() {
        Fuzzer.of(List.of("Tom's well-known dog didn't bark. \"Stop!\" cried Mr. Fox, at 9:30.\n\nThe end"))
                .withTokens("{", "}", "\\", "’", "'s", "n't", "-", "\r\n", "😀", "http://", "@", "\u00ad")
                .run(text -> {
                    Template made = BlankedPassage.all(Passage.of(text), Passage.CATEGORIES)
                            .template("");
                    assertThat(made.fillLiterally(made.answers()).text()).isEqualTo(text);
                });
    }

    private static BlankedPassage choose(int count, int seed) {
        return BlankedPassage.choose(STORY, count, Passage.CATEGORIES, new Random(seed));
    }
}
