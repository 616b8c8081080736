package parlour.games.read;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import parlour.games.Catalog;
import parlour.games.Meaning;
import parlour.games.Sense;

/** What a list's columns mean, as its copy keeps it: {@code "minutes": ["Length", "Length", "hours"]}. */
final class StoredSenses {
    private StoredSenses() {}

    static void write(JsonGenerator json, Catalog catalog) throws IOException {
        json.writeStartObject();
        for (Meaning meaning : Meaning.values()) {
            Sense sense = catalog.sense(meaning);
            json.writeArrayFieldStart(meaning.key());
            if (sense.unit().isPresent()) {
                json.writeString(sense.low());
                json.writeString(sense.high());
                json.writeString(sense.unit().get().key());
            }
            json.writeEndArray();
        }
        json.writeEndObject();
    }

    static List<Sense> read(Datum stored) {
        List<Sense> senses = new ArrayList<>();
        if (stored instanceof Datum.Fields all) {
            all.fields()
                    .forEach((key, value) -> Meaning.called(key).ifPresent(meaning -> {
                        List<String> parts = value.members().stream()
                                .map(part -> String.join("", part.listed()))
                                .toList();
                        senses.add(
                                parts.size() == 3
                                        ? new Sense(meaning, parts.get(0), parts.get(1), meaning.unit(parts.get(2)))
                                        : Sense.none(meaning));
                    }));
        }
        return senses;
    }
}
