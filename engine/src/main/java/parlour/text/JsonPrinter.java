package parlour.text;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes plain Java values as JSON, with no spaces. */
final class JsonPrinter {
    private static final String ESCAPED = "\"\\\b\f\n\r\t";
    private static final String ESCAPES = "\"\\bfnrt";

    /** A multiple of three, which Base64 writes with no padding. */
    private static final int PIECE_BYTES = 3 << 14;

    private StringBuilder json = new StringBuilder();
    private final Json.Pieces pieces;

    private JsonPrinter(Json.Pieces pieces) {
        this.pieces = pieces;
    }

    /** Joining takes just the room that it needs, where a builder that grew to hold pictures would take three times that. */
    static String print(@Nullable Object value) {
        List<String> pieces = new ArrayList<>();
        try {
            print(value, pieces::add);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return pieces.size() == 1 ? pieces.get(0) : String.join("", pieces);
    }

    static void print(@Nullable Object value, Json.Pieces pieces) throws IOException {
        JsonPrinter printer = new JsonPrinter(pieces);
        printer.value(value);
        printer.handOver();
    }

    private void handOver() throws IOException {
        pieces.take(json.toString());
        json = new StringBuilder();
    }

    private void value(@Nullable Object value) throws IOException {
        String comma = "";
        if (value instanceof String text) {
            string(text);
        } else if (value instanceof Map<?, ?> map) {
            json.append('{');
            for (Map.Entry<?, ?> field : map.entrySet()) {
                json.append(comma);
                string(field.getKey().toString());
                json.append(':');
                value(field.getValue());
                comma = ",";
            }
            json.append('}');
        } else if (value instanceof Iterable<?> items) {
            json.append('[');
            for (Object item : items) {
                json.append(comma);
                value(item);
                comma = ",";
                if (json.length() > PIECE_BYTES) {
                    handOver();
                }
            }
            json.append(']');
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            json.append(value);
        } else if (value instanceof Json.Verbatim written) {
            handOver();
            pieces.take(written.json());
        } else if (value instanceof byte[] bytes) {
            base64(new ByteArrayInputStream(bytes));
        } else if (value instanceof Json.Streamed bytes) {
            base64(bytes.source().get());
        } else {
            value(Json.of(value, Language.ENGLISH).plain());
        }
    }

    private void base64(InputStream in) throws IOException {
        json.append('"');
        byte[] piece = new byte[PIECE_BYTES];
        try (in) {
            for (int read; (read = in.readNBytes(piece, 0, PIECE_BYTES)) > 0; handOver()) {
                json.append(Base64.getEncoder().encodeToString(Arrays.copyOf(piece, read)));
            }
        }
        json.append('"');
    }

    private void string(String text) {
        json.append('"');
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c >= ' ' && c != '"' && c != '\\') {
                json.append(c);
            } else if (ESCAPED.indexOf(c) >= 0) {
                json.append('\\').append(ESCAPES.charAt(ESCAPED.indexOf(c)));
            } else {
                json.append("\\u00").append(c >> 4).append(Character.toUpperCase(Character.forDigit(c & 15, 16)));
            }
        }
        json.append('"');
    }
}
