package parlour.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MessageTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "{0,n} {0|game|games}; 1; 1 game",
                "{0,n} {0|game|games}; 1200; 1,200 games",
                "line {0}; 1200; line 1200",
                "write {x} or {} on line {0}, not {1}; 3; write {x} or {} on line 3, not {1}"
            })
    void argumentsTakeTheirPlacesAndOtherBracesStay(String wording, int count, String words) {
        assertThat(Wording.fill(wording, List.of(count), Language.ENGLISH)).isEqualTo(words);
    }

    @Test
    void anArgumentIsNeverReadAsWording() {
        assertThat(Message.of("text.overMegabytes", Message.verbatim("{1}"), 8))
                .hasToString("{1} is larger than the limit of 8 MB.");
    }

    @Test
    void onlyATagCanNameALanguage() {
        assertThat(Language.find("en/text")).isEmpty();
    }
}
