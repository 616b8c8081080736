package parlour.games.read;

import java.util.LinkedHashMap;
import java.util.Map;

/** One entry of a file in any format, before we know which column is which. */
record Row(long line, Map<String, Datum> cells) {
    private static final int DEEPEST_COLUMN = 3;
    private static final int WIDEST_OBJECT = 100;

    /** A row from a JSON object or an XML element. What is nested becomes columns such as {@code price.final}. */
    static Row of(long line, Datum.Fields entry, ColumnRoles roles) {
        Map<String, Datum> cells = new LinkedHashMap<>();
        flatten("", entry, 1, roles, cells);
        return new Row(line, cells);
    }

    Datum cell(String column) {
        return cells.getOrDefault(column, Datum.Text.NOTHING);
    }

    private static void flatten(
            String prefix, Datum.Fields object, int depth, ColumnRoles roles, Map<String, Datum> cells) {
        object.fields().forEach((key, value) -> {
            String column = prefix + key;
            if (value instanceof Datum.Fields inner
                    && depth < DEEPEST_COLUMN
                    && !isOneThing(inner, key)
                    && !roles.mayHoldTags(column)) {
                flatten(column + ".", inner, depth + 1, roles, cells);
            } else {
                cells.put(column, value);
            }
        });
    }

    /** A named thing, a set of ticks such as {@code {"windows": true}} and a table by id each make one cell. */
    private static boolean isOneThing(Datum.Fields object, String key) {
        return (object.label().isPresent() && !ColumnWords.isIn("wrappers", key))
                || object.fields().size() > WIDEST_OBJECT
                || object.fields().keySet().stream().allMatch(ColumnWords::isCode)
                || object.members().stream()
                        .allMatch(member ->
                                member instanceof Datum.Text flag && flag.text().matches("(?i)true|false"));
    }
}
