package parlour.fill.make;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.fill.Category;
import parlour.testing.Needs;

/** Prints the figures in docs/reference/methods.md. Tune on the dev file alone, or the test file stops meaning anything. */
class AccuracyTest {
    @ParameterizedTest
    @ValueSource(strings = {"dev", "test"})
    void labelsAgreeWithATreebanksAnnotators(String part) throws IOException {
        Treebank treebank = Treebank.read(Needs.corpus().resolve("english/en_ewt-ud-" + part + ".conllu"));
        List<Word> offered = BlankedPassage.all(Passage.of(treebank.text()), Passage.CATEGORIES)
                .blanks();
        for (Category category : Passage.CATEGORIES) {
            List<Word> words = offered.stream()
                    .filter(word -> word.wordClass().equals(category))
                    .toList();
            System.out.printf(
                    "%s %s: %.1f%% of %d right%n", part, category.id(), 100 * treebank.precision(words), words.size());
            assertThat(treebank.precision(words)).as(category.id()).isGreaterThanOrEqualTo(0.90);
        }
        System.out.printf(
                "%s: %.1f%% of %d right, %.1f%% on offer%n",
                part, 100 * treebank.precision(offered), offered.size(), 100 * treebank.coverage(offered));
        assertThat(treebank.precision(offered)).isGreaterThanOrEqualTo(0.98);
        assertThat(treebank.coverage(offered)).isGreaterThanOrEqualTo(0.64);
    }
}
