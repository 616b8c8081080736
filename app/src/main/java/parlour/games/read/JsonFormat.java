package parlour.games.read;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads games from JSON one at a time: from an array, an object keyed by id, lines, or any of those in a wrapper. */
final class JsonFormat {
    private final Rows rows;
    private final RecordReader text;
    private final JsonParser parser;
    private final Table table;

    private JsonFormat(Rows rows, RecordReader text, JsonParser parser) {
        this.rows = rows;
        this.text = text;
        this.parser = parser;
        this.table = new Table(rows, true);
    }

    /** Reads the file, and returns the name of its kind. */
    static String read(Input input, Rows rows) throws IOException {
        List<Datum> outline = JsonValues.outline(input.start());
        JsonShape shape = new JsonShape(rows.roles());
        RecordReader text = new RecordReader(input);
        try (JsonParser parser = JsonValues.FACTORY.createParser(text)) {
            JsonFormat format = new JsonFormat(rows, text, parser);
            try {
                if (outline.size() == 1 && shape.isByColumn(outline.get(0))) {
                    format.readColumns();
                } else {
                    format.readAll(outline, shape.pathToGames(outline));
                }
            } catch (JsonProcessingException e) {
                throw JsonValues.fault(input.name(), parser.currentLocation().getLineNr(), e);
            }
        }
        return outline.size() > 1 ? "JSON Lines" : "JSON";
    }

    private void readAll(List<Datum> outline, List<String> path) throws IOException {
        if (!outline.isEmpty()
                && outline.get(0) instanceof Datum.Fields outer
                && outer.fields().get("columns") instanceof Datum.Items headings) {
            table.add(1, cells(headings));
        }
        while (parser.nextToken() != null) {
            follow(path, "");
        }
        table.finish();
    }

    /** Goes down a path from the current value, which the nearest object keyed by id knows as {@code key}. */
    private void follow(List<String> path, String key) throws IOException {
        long line = startOfEntry();
        if (path.isEmpty()) {
            add(line, key, JsonValues.read(parser));
            return;
        }
        if (!parser.currentToken().isStructStart()) {
            return;
        }
        boolean each = path.get(0).equals(JsonShape.EACH);
        boolean found = each;
        while (!parser.nextToken().isStructEnd()) {
            String name = nameOfMember();
            if (each || name.equalsIgnoreCase(path.get(0))) {
                found = true;
                follow(path.subList(1, path.size()), each ? name : key);
            } else {
                skip();
            }
        }
        if (!found) {
            rows.notes().add("Skipped", "record", "with no " + path.get(0), line);
        }
    }

    private void add(long line, String key, Datum entry) {
        Map<String, Datum> fields = new LinkedHashMap<>();
        if (entry instanceof Datum.Fields object) {
            fields.putAll(object.fields());
        } else if (key.isEmpty() && entry instanceof Datum.Items) {
            table.add(line, cells(entry));
            return;
        } else if (entry instanceof Datum.Items || !(key.isEmpty() || ColumnWords.isCode(key))) {
            fields.put("name", new Datum.Text(key));
            fields.put("tags", entry);
        } else {
            fields.put("name", entry);
        }
        if (ColumnWords.isCode(key)) {
            if (fields.keySet().stream().noneMatch(column -> ColumnWords.isIn("app-id", column))) {
                fields.put("id", new Datum.Text(key));
            }
        } else if (!key.isEmpty() && fields.keySet().stream().noneMatch(rows.roles()::isName)) {
            fields.put("name", new Datum.Text(key));
        }
        rows.add(line, new Datum.Fields(fields));
    }

    /** No game is whole until the last column has been read, so this shape alone is held in memory. */
    private void readColumns() throws IOException {
        Map<String, Map<String, Datum>> games = new LinkedHashMap<>();
        parser.nextToken();
        while (!parser.nextToken().isStructEnd()) {
            String column = nameOfMember();
            boolean hasCells = parser.currentToken().isStructStart();
            for (int index = 0; hasCells && !parser.nextToken().isStructEnd(); index++) {
                String key = nameOfMember();
                startOfEntry();
                games.computeIfAbsent(key.isEmpty() ? Integer.toString(index) : key, unused -> new LinkedHashMap<>())
                        .put(column, JsonValues.read(parser));
            }
        }
        games.values().forEach(fields -> rows.add(1, new Datum.Fields(fields)));
    }

    /** Moves on to a member's value, and returns its key, which is empty in an array. */
    private String nameOfMember() throws IOException {
        if (parser.currentToken() != JsonToken.FIELD_NAME) {
            return "";
        }
        String name = parser.currentName();
        parser.nextToken();
        return name;
    }

    private void skip() throws IOException {
        for (int depth = parser.currentToken().isStructStart() ? 1 : 0; depth > 0; ) {
            JsonToken token = parser.nextToken();
            depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
            startOfEntry();
        }
    }

    private long startOfEntry() {
        long line = parser.currentTokenLocation().getLineNr();
        text.between(line);
        return line;
    }

    private static List<String> cells(Datum row) {
        return row.members().stream()
                .map(cell -> String.join("\t", cell.listed()))
                .toList();
    }
}
