package parlour.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SourceLinesTest {
    private static final Message WHY = Message.verbatim("why");

    @Test
    void quotesALineHoweverItEnds() {
        SourceLines lines = new SourceLines(Map.of("a.ink", "\uFEFFone\r\ntwo\r\rfour\nfive"));

        assertThat(IntStream.rangeClosed(0, 6)
                        .mapToObj(line -> lines.diagnostic(new Position("a.ink", line), WHY)
                                .sourceLine()))
                .containsExactly("", "one", "two", "", "four", "five", "");
        assertThat(lines.diagnostic(new Position("b.ink", 1), WHY).sourceLine()).isEmpty();
    }
}
