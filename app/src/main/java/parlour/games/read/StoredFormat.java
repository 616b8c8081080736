package parlour.games.read;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import parlour.games.Game;
import parlour.games.Sense;
import parlour.text.BadInputException;
import parlour.text.TextFiles;

/**
 * The library's own clean form of a catalogue: JSON Lines, a version first and then a game a line. Nothing is detected
 * in it, so a later Parlour that guesses differently still reads the same games. In version 1 a game is an object. In
 * version 2 it is an array, whose cells belong to the columns that lines above it have added, and the last line has
 * all the columns and what they mean.
 */
public final class StoredFormat {
    static final String START = "{\"parlourCatalog\"";
    static final int VERSION = 2;

    private final String file;
    private final Consumer<Game> games;
    private final List<String> added = new ArrayList<>();
    private final Set<String> columns = new LinkedHashSet<>();
    private List<Sense> senses = List.of();
    private boolean whole;
    private int count;

    private StoredFormat(String file, Consumer<Game> games) {
        this.file = file;
        this.games = games;
    }

    /** Whether a file is in this format, and so is a copy that Parlour made. */
    public static boolean holds(Source source) {
        try (InputStream in = source.open()) {
            return new String(in.readNBytes(START.length()), StandardCharsets.UTF_8).equals(START);
        } catch (IOException e) {
            throw TextFiles.cannotRead(source.name(), e);
        }
    }

    /** Hands over the games with all their columns, since which of them have a meaning is not known until the end. */
    static ReadReport read(Input input, Consumer<Game> games) throws IOException {
        StoredFormat format = new StoredFormat(input.name(), games);
        RecordReader text = new RecordReader(input);
        try (JsonParser parser = JsonValues.FACTORY.createParser(text)) {
            try {
                parser.nextToken();
                String version = text(field(JsonValues.read(parser), "parlourCatalog"));
                if (!version.equals("1") && !version.equals(Integer.toString(VERSION))) {
                    throw new BadInputException(
                            input.name() + " was saved by a newer Parlour. Update Parlour to read it.");
                }
                format.whole = version.equals("1");
                while (parser.nextToken() != null) {
                    long line = parser.currentTokenLocation().getLineNr();
                    text.between(line);
                    format.add(JsonValues.read(parser), line);
                }
            } catch (JsonProcessingException e) {
                throw JsonValues.fault(input.name(), parser.currentLocation().getLineNr(), e);
            }
        }
        if (!format.whole) {
            throw new BadInputException(input.name() + " is cut short. Import the list again.");
        }
        return new ReadReport(
                input.name(),
                "Parlour catalogue",
                format.count,
                "",
                List.of(),
                List.copyOf(format.columns),
                format.senses,
                List.of());
    }

    private void add(Datum entry, long line) {
        Map<String, String> details = new LinkedHashMap<>();
        if (entry instanceof Datum.Items row && row.items().size() >= 2) {
            List<Datum> cells = row.items();
            if (cells.size() > added.size() + 2) {
                throw new BadInputException(file + ":" + line + ": this game has more cells than there are columns.");
            }
            for (int at = 2; at < cells.size(); at++) {
                details.put(added.get(at - 2), text(cells.get(at)));
            }
            add(text(cells.get(0)), cells.get(1), details, line);
        } else if (field(entry, "adds") instanceof Datum.Items more) {
            added.addAll(more.listed());
        } else if (field(entry, "columns") instanceof Datum.Items all) {
            columns.addAll(all.listed());
            senses = StoredSenses.read(field(entry, "meanings"));
            if (!senses.stream().allMatch(sense -> columns.containsAll(sense.columns()))) {
                throw new BadInputException(file + ":" + line + ": a meaning names a column that is not there.");
            }
            whole = true;
        } else {
            if (field(entry, "details") instanceof Datum.Fields all) {
                all.fields().forEach((column, value) -> details.put(column, text(value)));
                columns.addAll(details.keySet());
            }
            add(text(field(entry, "name")), field(entry, "tags"), details, line);
        }
    }

    private void add(String name, Datum tags, Map<String, String> details, long line) {
        if (name.isBlank()) {
            throw new BadInputException(file + ":" + line + ": this game has no name.");
        }
        details.values().removeIf(String::isEmpty);
        games.accept(new Game(name, tags.listed(), details));
        count++;
    }

    private static String text(Datum value) {
        return value instanceof Datum.Text cell ? cell.text() : "";
    }

    private static Datum field(Datum object, String key) {
        return object instanceof Datum.Fields entry
                ? entry.fields().getOrDefault(key, Datum.Text.NOTHING)
                : Datum.Text.NOTHING;
    }
}
