package parlour.fill.make;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import parlour.fill.Category;

class WordAlignmentTest {
    @Test
    void aLongTextThatIsEditedAtBothEndsKeepsAllThatLiesBetween() {
        List<Word> before = IntStream.range(0, 20_000)
                .mapToObj(at -> word(at % 10 == 0 ? "rare" + at : "common" + at % 7))
                .toList();
        List<Word> after = new ArrayList<>(before);
        after.set(19_999, word("end"));
        after.add(0, word("Once"));

        Map<Integer, Integer> moved = WordAlignment.of(before, after);

        assertThat(moved.size()).isEqualTo(19_999);
        assertThat(moved.entrySet()).allMatch(place -> place.getValue() == place.getKey() + 1);
    }

    private static Word word(String text) {
        return new Word(0, text.length(), text, Category.of("noun"), false);
    }
}
