package parlour.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WordingTest {
    private static final List<String> KNOTS = List.of("garden", "dungeon", "den");

    @ParameterizedTest
    @CsvSource({"dungon, dungeon", "GRADEN, garden", "dne, den"})
    void aSlipOfTheFingerIsSuggested(String typed, String meant) {
        assertThat(Spelling.likely(typed, KNOTS)).contains(meant);
    }

    @Test
    void aDifferentWordIsNot() {
        assertThat(Spelling.didYouMean("castle", KNOTS)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"0, 0 games", "1, 1 game", "999, 999 games", "1000, '1,000 games'", "1234567, '1,234,567 games'"})
    void countsAgreeWithTheirNoun(long count, String written) {
        assertThat(Plural.of(count, "game")).isEqualTo(written);
    }

    @Test
    void controlCharactersBecomeVisible() {
        assertThat(Printable.of("a\033[2J\r\u009b\tb\n")).isEqualTo("a␛[2J␍\uFFFD\tb\n");
    }

    @ParameterizedTest
    @CsvSource({"abc, abc", "abcd, ab…", "🐸🐸🐸, 🐸🐸🐸", "a🐸🐸🐸, a🐸…"})
    void shorteningNeverSplitsACharacter(String text, String shown) {
        assertThat(Printable.shortened(text, 3)).isEqualTo(shown);
    }

    @Test
    void aFaultInAHugeLineIsToldBriefly() {
        String name = "x".repeat(200_000);
        Diagnostic fault = new Diagnostic(
                new Position("a.ink", 1), Message.verbatim("there is no knot called " + name), "-> " + name);
        assertThat(fault.toString()).startsWith("a.ink:1: there is no knot").hasSizeLessThan(1_300);
    }
}
