package parlour.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FamilyFilterTest {
    static List<String> rude() {
        return Resources.lines("text/filter-refuses.txt");
    }

    static List<String> innocent() {
        return Resources.lines("text/filter-allows.txt");
    }

    @ParameterizedTest
    @MethodSource("rude")
    void rudeWordsAreRefusedInAnySimpleDisguise(String text) {
        assertThat(FamilyFilter.allows(text)).isFalse();
    }

    @ParameterizedTest
    @MethodSource("innocent")
    void innocentWordsGetThrough(String text) {
        assertThat(FamilyFilter.allows(text)).isTrue();
    }

    @Test
    void aWordThatIsRudeOnlyInEnglishIsAllowedInASpanishText() {
        assertThat(FamilyFilter.allows("un gato negro", "es")).isTrue();
        assertThat(FamilyFilter.allows("un gato negro", "en")).isFalse();
        assertThat(FamilyFilter.allows("un gato de mierda", "es")).isFalse();
    }

    @Test
    void invisibleCharactersHideNothing() {
        assertThat(FamilyFilter.allows("sh\u200bi\u00adt")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "a", "b ", "1", "*", "ab.", "1!|", "\ud83d"})
    void aLongRunIsReadToItsEnd(String unit) {
        String run = unit.repeat(10_000);
        assertThat(FamilyFilter.allows("x " + run)).isTrue();
        assertThat(FamilyFilter.allows(run + " shit")).isFalse();
    }
}
