package parlour.fill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static parlour.fill.read.TemplateReader.readOne;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.fill.FilledStory.Piece;
import parlour.text.TooLargeException;

class TemplateTest {
    @Test
    void aPlainLabelIsAskedEachTimeAndANumberedOneOnce() {
        Template template = readOne("{noun} {noun} {animal1} {animal2} {animal1|plural}");

        assertThat(template.blanks()).hasSize(5);
        assertThat(template.questions()).map(Question::prompt).containsExactly("noun", "noun", "animal", "animal");
    }

    @ParameterizedTest
    @CsvSource({
        "pn, plural noun, plural-noun",
        "verb-past, past-tense verb, verb-past",
        "pluralNoun, plural noun, plural-noun",
        "VERB (PAST TENSE), verb (past tense), verb-past",
        "Favorite_Food2, favorite food, food",
        "number from 1 to 10, number from 1 to 10, ",
        "number over 100, number over 100, ",
        "a place, place, place",
        "adj., adjective, adjective",
        "a, adjective, adjective",
        "band_name, band name, ",
    })
    void aLabelIsAskedInPlainWords(String label, String prompt, String category) {
        assertThat(Blank.of(label).prompt()).isEqualTo(prompt);
        assertThat(Blank.of(label).category().map(Category::id).orElse(null)).isEqualTo(category);
    }

    @Test
    void fillingLiterallyChangesNothing() {
        assertThat(readOne("{noun|plural} and a {noun}")
                        .fillLiterally(List.of("fox", "egg"))
                        .text())
                .isEqualTo("fox and a egg");
    }

    @Test
    void theDictionaryFillsOnlyGapsThatItHasAListFor() {
        List<String> words = readOne("{day} {day} {gizmo} {dinosaur}")
                .completed(
                        List.of("Someday"), Dictionary.bundled().with("en", "dinosaur", "diplodocus"), new Random(1));

        assertThat(words.get(1)).isIn(Dictionary.bundled().words("en", "day"));
        assertThat(words).containsExactly("Someday", words.get(1), "", "diplodocus");
    }

    @Test
    void aStoryIsRevealedASentenceOrALineAtATime() {
        FilledStory story = readOne("\nDr. {name} ran. \"Why?\" I asked.\n1. {verb}!\n\nThe end\n")
                .fill(List.of("Who. Me", "hop"));

        assertThat(story.lines())
                .map(line -> line.start() + " "
                        + line.pieces().stream().map(Piece::text).collect(Collectors.joining()))
                .containsExactly(
                        "PARAGRAPH Dr. Who. Me ran.",
                        "SENTENCE \"Why?\"",
                        "SENTENCE I asked.",
                        "LINE 1. Hop!",
                        "PARAGRAPH The end");
    }

    @Test
    void anAnswerIsOneLineWithNoControlCharacters() {
        assertThat(TypedWord.clean("  big\t\n\u001Bred\u202E\u00A0bus ")).isEqualTo("big red bus");
    }

    @Test
    void anAnswerMayHaveTwoHundredCharactersAndNoMore() {
        assertThat(TypedWord.clean("🐸".repeat(200))).isEqualTo("🐸".repeat(200));
        assertThatThrownBy(() -> TypedWord.clean("a".repeat(201)))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("200");
    }
}
