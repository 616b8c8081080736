package parlour.games.read;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import parlour.games.Catalog;
import parlour.games.Column;
import parlour.games.Game;

/** Writes the {@link StoredFormat}. */
public final class StoredWriter {
    /** Carries a failure to write out through the reader, which would take any IOException for its own. */
    private static final class WriteFailure extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final IOException failure;

        WriteFailure(IOException failure) {
            super(failure);
            this.failure = failure;
        }
    }

    private final JsonGenerator json;
    private final Set<String> columns = new LinkedHashSet<>();

    private StoredWriter(JsonGenerator json) {
        this.json = json;
    }

    /** Writes each game that {@code source} hands over, and then what the columns mean in the catalogue it returns. */
    public static void write(OutputStream out, Function<Consumer<Game>, Catalog> source) throws IOException {
        try (JsonGenerator json =
                JsonValues.FACTORY.createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            json.setRootValueSeparator(new SerializedString("\n"));
            json.writeStartObject();
            json.writeNumberField("parlourCatalog", StoredFormat.VERSION);
            json.writeEndObject();
            StoredWriter writer = new StoredWriter(json);
            Catalog catalog = source.apply(writer::add);
            json.writeStartObject();
            json.writeFieldName("columns");
            writer.strings(catalog.columns().stream().map(Column::name).toList());
            json.writeFieldName("meanings");
            StoredSenses.write(json, catalog);
            json.writeEndObject();
            json.writeRaw('\n');
        } catch (WriteFailure e) {
            throw e.failure;
        }
    }

    private void add(Game game) {
        try {
            if (!columns.containsAll(game.details().keySet())) {
                List<String> added = new ArrayList<>(game.details().keySet());
                added.removeAll(columns);
                columns.addAll(added);
                json.writeStartObject();
                json.writeFieldName("adds");
                strings(added);
                json.writeEndObject();
            }
            json.writeStartArray();
            json.writeString(game.name());
            strings(game.tags());
            int left = game.details().size();
            for (var each = columns.iterator(); left > 0; ) {
                String cell = game.details().get(each.next());
                json.writeString(cell == null ? "" : cell);
                left -= cell == null ? 0 : 1;
            }
            json.writeEndArray();
        } catch (IOException e) {
            throw new WriteFailure(e);
        }
    }

    private void strings(Collection<String> strings) throws IOException {
        json.writeArray(strings.toArray(String[]::new), 0, strings.size());
    }
}
