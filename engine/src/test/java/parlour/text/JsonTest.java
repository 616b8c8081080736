package parlour.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class JsonTest {
    private static final ObjectMapper JACKSON =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    private static final String SAMPLE =
            "{\"a\": [1, -20, 0.5, 1e3, 3000000000, true, false, null], \"b\\n\\u00e9\": {\"c\": \"\\\\\"}}";

    @Property(seed = "1", tries = 300)
    void textIsWrittenAsJacksonWritesItAndComesBack(@ForAll String text) throws JsonProcessingException {
        assertThat(Json.write(text)).isEqualTo(JACKSON.writeValueAsString(text));
        assertThat(Json.parse(Json.write(text)).text()).isEqualTo(text);
    }

    @Test
    void damagedJsonIsReadOrRefusedAsJacksonWould() {
        Random random = new Random(1);
        String marks = "{}[],:\"\\0123456789.-+eu \n'";
        for (int i = 0; i < 5_000; i++) {
            int at = random.nextInt(SAMPLE.length());
            String text = SAMPLE.substring(0, at)
                    + marks.charAt(random.nextInt(marks.length()))
                    + SAMPLE.substring(at + i % 2);
            try {
                Object expected = JACKSON.readValue(text, Object.class);
                assertThat(Json.parse(text).plain()).as(text).isEqualTo(expected);
            } catch (JsonProcessingException refused) {
                assertThat(faultIn(text)).as(text).isNotNull();
            }
        }
    }

    @Test
    void aFaultHasItsLineAndColumn() {
        assertThat(faultIn("[1,\n 2,\n  ?]")).hasMessage("This JSON is damaged or cut short at line 3, column 3.");
    }

    @Test
    void deepNestingIsRefusedBeforeTheStackRunsOut() {
        assertThat(faultIn("[".repeat(100_000)).isPastLimit()).isTrue();
    }

    @Test
    void aPathThatIsNotThereIsMissing() {
        Json json = Json.parse(SAMPLE);

        assertThat(json.get("z").get(3).get("y").text("none")).isEqualTo("none");
        assertThat(json.get("a").get(7).isNull()).isTrue();
        assertThat(json.get("a").get(8).isNull()).isFalse();
    }

    @Test
    void handWrittenJsonGivesWhatCameBeforeItsFault() {
        List<String> read = new ArrayList<>();
        MalformedJsonException fault = catchThrowableOfType(
                MalformedJsonException.class,
                () -> Json.parseLoosely(
                        "// Mine\n[{'a': 'it\\'s\n', /* x */ 'b': [1,],},\n{oops}]",
                        json -> read.add(json.toString())));

        assertThat(read).containsExactly("{\"a\":\"it's\\n\",\"b\":[1]}");
        assertThat(fault.line()).isEqualTo(4);
    }

    private static MalformedJsonException faultIn(String text) {
        return catchThrowableOfType(MalformedJsonException.class, () -> Json.parse(text));
    }

    @Test
    void aLongListIsHandedOverInPieces() throws IOException {
        List<String> items = Collections.nCopies(50_000, "a game");
        List<String> pieces = new ArrayList<>();

        Json.write(items, pieces::add);

        assertThat(pieces).hasSizeGreaterThan(2);
        assertThat(String.join("", pieces)).isEqualTo(Json.write(items));
    }
}
