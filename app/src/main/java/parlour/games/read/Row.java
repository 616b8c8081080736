package parlour.games.read;

import java.util.LinkedHashMap;
import java.util.Map;

/** One entry of a file in any format, before we know which column is which. */
record Row(long line, Map<String, Value> cells) {
    private static final int DEEPEST_COLUMN = 3;
    private static final int WIDEST_OBJECT = 100;

    /** A row from a JSON object or an XML element. What is nested becomes columns such as {@code price.final}. */
    static Row of(long line, Value.Fields entry, ColumnRoles roles) {
        Map<String, Value> cells = new LinkedHashMap<>();
        flatten("", entry, 1, roles, cells);
        return new Row(line, cells);
    }

    Value cell(String column) {
        return cells.getOrDefault(column, Value.Text.NOTHING);
    }

    private static void flatten(
            String prefix, Value.Fields object, int depth, ColumnRoles roles, Map<String, Value> cells) {
        object.fields().forEach((key, value) -> {
            String column = prefix + key;
            if (value instanceof Value.Fields inner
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
    private static boolean isOneThing(Value.Fields object, String key) {
        return (object.label().isPresent() && !ColumnWords.isIn("wrappers", key))
                || object.fields().size() > WIDEST_OBJECT
                || object.fields().keySet().stream().allMatch(ColumnWords::isCode)
                || object.members().stream()
                        .allMatch(member ->
                                member instanceof Value.Text flag && flag.text().matches("(?i)true|false"));
    }
}
