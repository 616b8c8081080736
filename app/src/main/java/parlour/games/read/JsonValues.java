package parlour.games.read;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import parlour.text.BadInputException;

/** Turns JSON into values, forgiving what Python and hand editing leave behind: NaN, comments, trailing commas. */
final class JsonValues {
    static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
            .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS)
            .enable(JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES)
            .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Datum.MAX_DEPTH)
                    .build())
            .build();

    private JsonValues() {}

    /** The value that starts at the parser's current token. */
    static Datum read(JsonParser parser) throws IOException {
        List<Datum> holder = new ArrayList<>();
        read(parser, holder::add);
        return holder.get(0);
    }

    /** The values at the start of a file, as far as they go before it is cut off or goes wrong. */
    static List<Datum> outline(String start) {
        List<Datum> values = new ArrayList<>();
        try (JsonParser parser = FACTORY.createParser(start)) {
            while (parser.nextToken() != null) {
                read(parser, values::add);
            }
            return values;
        } catch (IOException e) {
            return values;
        }
    }

    /** Explains a fault in a user's JSON. */
    static BadInputException fault(String file, long line, JsonProcessingException cause) {
        String message = String.valueOf(cause.getOriginalMessage());
        String reason = message.contains("end-of-input")
                ? "it stops part of the way through. Export or download it again"
                : message.contains("nesting depth")
                        ? "it nests deeper than the limit of " + Datum.MAX_DEPTH
                        : message.replaceFirst(
                                "(?s)( \\(for | in \\[Source|: expected a valid|: was expecting \\(| \\(\\d+, from).*",
                                "");
        return new BadInputException(file + ":" + line + ": this JSON cannot be read: " + reason + ".", cause);
    }

    /** Hands over each list and object before filling it, so that a fault leaves what came before it in place. */
    private static void read(JsonParser parser, Consumer<Datum> into) throws IOException {
        JsonToken token = parser.currentToken();
        if (token == JsonToken.START_ARRAY) {
            List<Datum> items = new ArrayList<>();
            into.accept(new Datum.Items(items));
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                read(parser, items::add);
            }
        } else if (token == JsonToken.START_OBJECT) {
            Map<String, Datum> fields = new LinkedHashMap<>();
            into.accept(new Datum.Fields(fields));
            while (parser.nextToken() != JsonToken.END_OBJECT) {
                String key = parser.currentName();
                parser.nextToken();
                read(parser, value -> fields.put(key, value));
            }
        } else {
            boolean nothing = token == JsonToken.VALUE_NULL
                    || (token == JsonToken.VALUE_NUMBER_FLOAT
                            && parser.getText().equals("NaN"));
            into.accept(nothing ? Datum.Text.NOTHING : new Datum.Text(parser.getText()));
        }
    }
}
