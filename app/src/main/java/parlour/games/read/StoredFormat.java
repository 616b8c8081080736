package parlour.games.read;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import parlour.games.Game;
import parlour.text.BadInputException;

/**
 * The library's own clean form of a catalogue: JSON Lines, a version first and then a game a line. Nothing is detected
 * in it, so a later Parlour that guesses differently still reads the same games.
 */
public final class StoredFormat {
    static final String START = "{\"parlourCatalog\"";

    private static final int VERSION = 1;

    /** Carries a failure to write out through the reader, which would take any IOException for its own. */
    private static final class WriteFailure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final IOException failure;

        WriteFailure(IOException failure) {
            super(failure);
            this.failure = failure;
        }
    }

    private StoredFormat() {}

    /** Whether a file is in this format, and so is a copy that Parlour made. */
    public static boolean holds(Source source) {
        try (InputStream in = source.open()) {
            return new String(in.readNBytes(START.length()), StandardCharsets.UTF_8).equals(START);
        } catch (IOException e) {
            throw BadInputException.cannotRead(source.name(), e);
        }
    }

    /** Writes each game that {@code source} hands over, without holding them in memory. */
    public static void write(OutputStream out, Consumer<Consumer<Game>> source) throws IOException {
        try (JsonGenerator json =
                JsonValues.FACTORY.createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            json.setRootValueSeparator(new SerializedString("\n"));
            json.writeStartObject();
            json.writeNumberField("parlourCatalog", VERSION);
            json.writeEndObject();
            source.accept(game -> write(json, game));
            json.writeRaw('\n');
        } catch (WriteFailure e) {
            throw e.failure;
        }
    }

    private static void write(JsonGenerator json, Game game) {
        try {
            json.writeStartObject();
            json.writeStringField("name", game.name());
            json.writeFieldName("tags");
            json.writeArray(game.tags().toArray(String[]::new), 0, game.tags().size());
            json.writeObjectFieldStart("details");
            for (Map.Entry<String, String> detail : game.details().entrySet()) {
                json.writeStringField(detail.getKey(), detail.getValue());
            }
            json.writeEndObject();
            json.writeEndObject();
        } catch (IOException e) {
            throw new WriteFailure(e);
        }
    }

    static Report read(Input input, ReadOptions options, Consumer<Game> games) throws IOException {
        Map<String, Boolean> kept = new LinkedHashMap<>();
        int count = 0;
        RecordReader text = new RecordReader(input);
        try (JsonParser parser = JsonValues.FACTORY.createParser(text)) {
            try {
                parser.nextToken();
                if (!field(JsonValues.read(parser), "parlourCatalog")
                        .listed()
                        .equals(List.of(Integer.toString(VERSION)))) {
                    throw new BadInputException(
                            input.name() + " was saved by a newer Parlour. Update Parlour to read it.");
                }
                for (; parser.nextToken() != null; count++) {
                    long line = parser.currentTokenLocation().getLineNr();
                    text.between(line);
                    Value entry = JsonValues.read(parser);
                    if (!(field(entry, "name") instanceof Value.Text name) || name.isBlank()) {
                        throw new BadInputException(input.name() + ":" + line + ": this game has no name.");
                    }
                    Map<String, String> details = new LinkedHashMap<>();
                    if (field(entry, "details") instanceof Value.Fields all) {
                        all.fields().forEach((column, value) -> {
                            if (kept.computeIfAbsent(column, options.keep()::test)
                                    && value instanceof Value.Text cell) {
                                details.put(column, cell.text());
                            }
                        });
                    }
                    games.accept(new Game(name.text(), field(entry, "tags").listed(), details));
                }
            } catch (JsonProcessingException e) {
                throw JsonValues.fault(input.name(), parser.currentLocation().getLineNr(), e);
            }
        }
        return new Report(
                input.name(), "Parlour catalogue", count, "", List.of(), List.copyOf(kept.keySet()), List.of());
    }

    private static Value field(Value object, String key) {
        return object instanceof Value.Fields entry
                ? entry.fields().getOrDefault(key, Value.Text.NOTHING)
                : Value.Text.NOTHING;
    }
}
