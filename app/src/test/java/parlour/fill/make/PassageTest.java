package parlour.fill.make;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.fill.Category;
import parlour.fill.Template;
import parlour.text.TooLargeException;

class PassageTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            The dog slept in the garden.               | garden   | noun
            She fed the geese.                         | geese    | plural-noun
            The children laughed.                      | children | plural-noun
            We want to climb the hill.                 | climb    | verb
            You must cut the cake.                     | cut      | verb
            He opened the door and looked inside.      | looked   | verb-past
            They flew to the island.                   | flew     | verb-past
            "Help," cried Alice.                       | cried    | verb-past
            The boats were drifting towards the rocks. | drifting | verb-ing
            It was an enormous cake.                   | enormous | adjective
            She spoke quietly.                         | quietly  | adverb
            I ate 12 apples.                           | 12       | number
            We met Priya at the park.                  | Priya    | name
            We found Sarah’s hat.                      | Sarah    | name
            """)
    void clearWordsAreOffered(String text, String word, String category) {
        assertThat(find(text, word))
                .extracting(Word::category, Word::sure)
                .containsExactly(Category.of(category), true);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            She has walked to school.                | walked
            The window was broken by a ball.         | broken
            A fox named Rusty came to tea.           | named
            They put the box down.                   | put
            We saw the sheep.                        | sheep
            It is going to rain.                     | going
            She was tired.                           | was
            It is a well-known story.                | well-known
            They didn't come.                        | didn't
            The boats were drifting n't far.         | n't
            Open the file called notes.txt now.      | notes
            See https://example.org/dogs for more.   | https://example.org/dogs
            He is the tallest boy.                   | tallest
            They flew to the Moon in Apollo 11.      | 11
            We read The Secret Garden in class.      | Secret
            """)
    void doubtfulWordsAreDeclined(String text, String word) {
        assertThat(find(text, word).sure()).isFalse();
    }

    @Test
    void aCharacterMayBeNamedWithAnOrdinaryWord() {
        assertThat(Passage.of("A small cat called Pepper lived in a lighthouse. Pepper carried nothing.")
                        .words())
                .filteredOn(word -> word.sure() && word.isName())
                .extracting(Word::text)
                .containsExactly("Pepper", "Pepper");
    }

    @Test
    void everyWordHasAGuessForAClick() {
        assertThat(Passage.of("She put her hat on the tallest peg and left.").words())
                .extracting(word -> word.category().id())
                .startsWith(
                        "subject-pronoun", "verb", "possessive", "noun", "preposition", "determiner", "adjective-est")
                .hasSize(10);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Le petit chat est monté sur la table et il a mangé tout le fromage de son ami.",
                "El perro come la comida en el patio y no quiere salir a la calle.",
                "Der kleine Hund war im Garten und hat die Katze nicht gesehen.",
                "De kat was in de tuin en had de hele dag in de zon geslapen.",
                "Il gatto dorme sul divano e la nonna prepara la pasta per cena.",
                "Mae'r ci bach yn cysgu yn yr ardd.",
                "Кошка спит на столе.",
                "小猫在桌子上睡觉。"
            })
    void otherLanguagesGetANoticeAndWordsToClick(String text) {
        Passage passage = Passage.of(text);
        assertThat(passage.notice())
                .hasValueSatisfying(notice -> assertThat(notice.toString()).contains("English"));
        assertThat(passage.words()).hasSizeGreaterThan(3).noneMatch(Word::sure);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "eggs, milk, apples, bread",
                "THE CAT SAT ON THE MAT",
                "Siobhan and Oluwaseun met Xiaoming in Llanelli.",
                "'Twas brillig, and the slithy toves did gyre and gimble in the wabe: all mimsy were the borogoves.",
                "1 2 3"
            })
    void unusualEnglishIsStillEnglish(String text) {
        assertThat(Passage.of(text).notice()).isEmpty();
    }

    @Test
    void onlyAShortLineStandingAloneIsAHeading() {
        assertThat(Passage.of("The Fox\r\n\r\nIt ran.").heading()).contains("The Fox");
        assertThat(Passage.of("The fox\r\nran away.").heading()).isEmpty();
        assertThat(Passage.of("Dear Sam,\n\nHello.").heading()).isEmpty();
    }

    @Test
    void aVerbAfterItsPluralSubjectIsNotOfferedAsANoun() {
        assertThat(find("While sleepy birds dream of the summers they love.", "dream")
                        .sure())
                .isFalse();
    }

    @Test
    void textMayReachTheLimitButNotPassIt() {
        assertThat(Passage.of("a".repeat(Template.MAX_BYTES)).words()).hasSize(1);
        assertThatThrownBy(() -> Passage.of("é".repeat(Template.MAX_BYTES)))
                .isInstanceOf(TooLargeException.class)
                .hasMessageContaining("1 MB");
    }

    private static Word find(String text, String word) {
        return Passage.of(text).words().stream()
                .filter(found -> found.text().equals(word))
                .findFirst()
                .orElseThrow();
    }
}
