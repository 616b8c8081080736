package parlour.fill;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CategoryTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pn                      | plural-noun
            plural_noun             | plural-noun
            noun (plural)           | plural-noun
            NOUN1                   | noun
            VERB (PAST TENSE)       | verb-past
            verb ending in "ing"    | verb-ing
            VERB ENDING IN “ING”    | verb-ing
            verb (ending with -s)   | verb-s
            person in room (female) | girl-name
            girl’s name             | girl-name
            another body part       | body-part
            type of liquid          | liquid
            COMPUTER_PART           | computer-part
            color                   | colour
            pluralnoun              | plural-noun
            verb (end with -ing)    | verb-ing
            Name of Person in Room  | name
            his/her                 | possessive
            """)
    void usualSpellingsFindTheirCategory(String label, String id) {
        assertThat(Category.forLabel(label)).map(Category::id).contains(id);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "A", "I", "DMV", "the", "42", "not a noun at all", "dinosaur"})
    void otherLabelsAreNotGuessedAt(String label) {
        assertThat(Category.forLabel(label)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"Large Animal, animal", "unusual-adjective, adjective", "noun_two, noun", "bigNumber, big-number"})
    void aWordThatOnlyColoursALabelLeavesItsCategory(String label, String id) {
        assertThat(Blank.of(label).category()).map(Category::id).contains(id);
    }

    @Test
    void everyCategoryIsExplainedAndAnswersToItsOwnNames() {
        assertThat(Category.known(Template.ENGLISH)).allSatisfy(category -> {
            assertThat(category.hint().toString()).endsWith(".");
            assertThat(category.examples()).hasSize(3);
            assertThat(Category.of(category.id())).isEqualTo(category);
            assertThat(Category.forLabel(category.name())).contains(category);
        });
    }
}
