package parlour.fill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import parlour.fill.read.TemplateReader;
import parlour.text.FamilyFilter;

class WordListsTest {
    private static final Dictionary DICTIONARY = Dictionary.bundled();

    static Stream<String> categories() {
        return Category.known(Template.ENGLISH).stream().map(Category::id);
    }

    @ParameterizedTest
    @MethodSource("categories")
    void everyCategoryHasTidyWordsFitForAClassroom(String id) {
        assertThat(DICTIONARY.words("en", id))
                .hasSizeGreaterThanOrEqualTo(7)
                .doesNotHaveDuplicates()
                .allMatch(word -> word.matches("[A-Za-z0-9+',-]+( [A-Za-z'-]+)*"), "is plainly spelt")
                .allMatch(FamilyFilter::allows, "passes the family filter");
    }

    @Test
    void thereAreOverTwoThousandWordsEvenWithoutInflectionsNamesAndPhrases() {
        Stream<String> words = categories()
                .filter(id -> !id.matches("plural-.*|.*-(past|ing|s|er|est)"))
                .flatMap(id -> DICTIONARY.words("en", id).stream())
                .filter(word -> word.matches("[a-z]+"));
        assertThat(words.distinct().count()).isGreaterThan(2000);
    }

    @Test
    void noWordIsFiledUnderTwoPartsOfSpeech() {
        List<String> partsOfSpeech = List.of(
                "noun animal place job tool toy food container vehicle furniture clothing material quality body-part",
                "verb verb-transitive",
                "adjective feeling state-of-being colour",
                "adverb");
        Set<String> seen = new HashSet<>();
        for (String ids : partsOfSpeech) {
            List<String> words = Stream.of(ids.split(" "))
                    .flatMap(id -> DICTIONARY.words("en", id).stream())
                    .toList();
            assertThat(words).filteredOn(seen::contains).isEmpty();
            seen.addAll(words);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "adverb, .+ly",
        "verb-ing, .+ing",
        "verb-s, .+s",
        "adjective-er, .+er",
        "adjective-est, .+est",
        "computer-verb-past, .+ed",
        "plural-job, .+s"
    })
    void wordsHaveTheEndingThatTheirCategoryPromises(String id, String shape) {
        assertThat(DICTIONARY.words("en", id)).allMatch(word -> word.matches(shape));
    }

    @ParameterizedTest
    @CsvSource({"name", "last-name", "famous-person", "country", "city", "language", "day", "month", "planet"})
    void namesStartWithACapital(String id) {
        assertThat(DICTIONARY.words("en", id)).noneMatch(word -> word.equals(word.toLowerCase(Locale.ROOT)));
    }

    @Test
    void everySpanishCategoryHasSpanishWords() {
        assertThat(Category.known("es")).hasSizeGreaterThan(30).allSatisfy(category -> {
            assertThat(category.examples()).hasSize(3);
            assertThat(Category.forLabel(category.name(), "es")).contains(category);
            assertThat(DICTIONARY.words("es", category.id()))
                    .hasSizeGreaterThanOrEqualTo(7)
                    .doesNotHaveDuplicates()
                    .allMatch(word -> FamilyFilter.allows(word, "es"));
        });
    }

    @Test
    void aSuggestedWordRestsUntilMostOfItsListHasHadATurn() {
        Dictionary resting = DICTIONARY.resting(new RecentWords());
        Template shout = TemplateReader.readOne("{exclamation}!");
        Random random = new Random(1);

        assertThat(Stream.generate(() -> shout.completed(List.of(), resting, random))
                        .limit(90))
                .doesNotHaveDuplicates();
    }
}
