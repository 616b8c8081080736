package parlour.fill;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.EnumSource;
import parlour.fill.english.Articles;
import parlour.fill.read.TemplateReader;
import parlour.testing.Needs;

class GrammarTest {
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/fill/grammar.txt", delimiterString = " => ", quoteCharacter = '`')
    void aFilledStoryIsCorrectEnglish(String template, String answers, String story) {
        FilledStory filled = TemplateReader.readOne(template.replace('¶', '\n')).fill(List.of(answers.split(",", -1)));

        assertThat(filled.text()).isEqualTo(story.replace('¶', '\n'));
    }

    @ParameterizedTest
    @EnumSource
    void aWordIsNeverInflectedTwice(Inflection form) {
        List<String> labels =
                form == Inflection.PLURAL ? List.of("noun", "animal", "job") : List.of("verb", "computer-verb");
        for (String label : labels) {
            assertThat(Dictionary.bundled().words("en", label).stream().map(form::apply))
                    .allSatisfy(word -> assertThat(form.apply(word)).isEqualTo(word));
        }
    }

    @Test
    void theDictionarysInflectedWordsAreLeftAlone() {
        Dictionary words = Dictionary.bundled();

        assertThat(words.words("en", "plural-noun").stream()
                        .filter(word -> !Inflection.PLURAL.apply(word).equals(word)))
                .isEmpty();
        assertThat(words.words("en", "verb-past").stream()
                        .filter(word -> !Inflection.PAST.apply(word).equals(word)))
                .isEmpty();
        assertThat(words.words("en", "verb-ing").stream()
                        .filter(word -> !Inflection.ING.apply(word).equals(word)))
                .isEmpty();
    }

    @Test
    void inflectionsAgreeWithRealText() throws IOException {
        assertThat(shareRight(
                        "inflections.tsv",
                        row -> List.of(row[2].split("\\|", -1))
                                .contains(Inflection.valueOf(row[0].toUpperCase(Locale.ROOT))
                                        .apply(row[1]))))
                .isGreaterThan(0.99);
    }

    @Test
    void articlesAgreeWithAPronouncingDictionary() throws IOException {
        Predicate<String[]> right = row -> Articles.before(row[0]).equals(row[1]);

        assertThat(shareRight("articles-regular.tsv", right)).isGreaterThan(0.99);
        assertThat(shareRight("articles-irregular.tsv", right)).isGreaterThan(0.97);
    }

    private static double shareRight(String table, Predicate<String[]> right) throws IOException {
        List<String> rows = Files.readAllLines(Needs.corpus().resolve("english").resolve(table));
        return rows.stream().map(row -> row.split("\t", -1)).filter(right).count() / (double) rows.size();
    }
}
