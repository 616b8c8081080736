package parlour.games.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Finds where in a JSON file the games are, as a path of keys in which {@link #EACH} stands for every member. */
final class JsonShape {
    static final String EACH = "\0";

    private static final int MEMBERS_TRIED = 50;
    private static final int DEEPEST = 6;

    private final ColumnRoles roles;

    JsonShape(ColumnRoles roles) {
        this.roles = roles;
    }

    /** The path from each of a file's outermost values to its games. */
    List<String> pathToGames(List<Datum> outermost) {
        for (Datum value : outermost.subList(0, Math.min(outermost.size(), MEMBERS_TRIED))) {
            Optional<List<String>> path = find(value, 0);
            if (path.isPresent()) {
                return path.get();
            }
        }
        return outermost.size() == 1 ? guess(outermost.get(0)) : List.of();
    }

    /** Whether the file is an object of columns, as pandas saves a table unless told otherwise. */
    boolean isByColumn(Datum outermost) {
        if (!(outermost instanceof Datum.Fields object) || outermost.isBlank()) {
            return false;
        }
        boolean named = object.fields().entrySet().stream()
                .anyMatch(field -> ColumnWords.isSureName(field.getKey()) && isColumn(field.getValue()));
        boolean indexed = outermost.members().get(0) instanceof Datum.Fields first
                && first.fields().containsKey("0")
                && isColumn(first);
        return (named || indexed) && outermost.members().stream().noneMatch(Datum.Text.class::isInstance);
    }

    private static boolean isColumn(Datum value) {
        return !value.isBlank()
                && !(value instanceof Datum.Text)
                && value.members().stream().allMatch(Datum.Text.class::isInstance);
    }

    private Optional<List<String>> find(Datum value, int depth) {
        if (depth > DEEPEST) {
            return Optional.empty();
        }
        if (!(value instanceof Datum.Fields object)) {
            return depth == 0 && value.members().stream().anyMatch(JsonShape::isDatabaseTable)
                    ? Optional.of(List.of(EACH, "data", EACH))
                    : inMembers(value.members(), depth);
        }
        Map<String, Datum> fields = object.fields();
        boolean named = fields.entrySet().stream()
                .anyMatch(field -> roles.isName(field.getKey())
                        && (field.getValue() instanceof Datum.Text || ColumnWords.isSureName(field.getKey())));
        for (String wrapper : ColumnWords.list("wrappers")) {
            for (String key : fields.keySet()) {
                if (key.equalsIgnoreCase(wrapper) && (!named || (depth == 0 && isListOfGames(object, key)))) {
                    Optional<List<String>> path = under(object, key, depth);
                    // One game in a wrapper keeps its neighbours, such as the hours played, as columns.
                    if (path.isPresent()) {
                        return path.get().size() == 1 && !key.equals("data") && depth > 0
                                ? Optional.of(List.of())
                                : path;
                    }
                }
            }
        }
        if (named) {
            return Optional.of(List.of());
        }
        List<List<String>> lists = fields.keySet().stream()
                .filter(key -> fields.get(key) instanceof Datum.Items && !roles.mayHoldTags(key))
                .limit(MEMBERS_TRIED)
                .flatMap(key -> under(object, key, depth).stream())
                .toList();
        if (depth <= 1 && lists.size() == 1 && !isTagged(object)) {
            return Optional.of(lists.get(0));
        }
        return isTagged(object) && depth > 0 ? Optional.empty() : inMembers(object.members(), depth);
    }

    /** phpMyAdmin exports a list in which the database and the table have names, as games would. */
    private static boolean isDatabaseTable(Datum member) {
        return member instanceof Datum.Fields object
                && new Datum.Text("table").equals(object.fields().get("type"))
                && object.fields().get("data") instanceof Datum.Items;
    }

    /** A list may have a name and tags of its own, but then it calls its games games. */
    private boolean isListOfGames(Datum.Fields object, String key) {
        return object.fields().get(key) instanceof Datum.Items && (!isTagged(object) || roles.isName(key));
    }

    private boolean isTagged(Datum.Fields object) {
        return object.fields().keySet().stream()
                .limit(MEMBERS_TRIED)
                .filter(key -> ColumnWords.isIn("tags", key))
                .anyMatch(roles::mayHoldTags);
    }

    private Optional<List<String>> under(Datum.Fields object, String key, int depth) {
        return find(object.fields().getOrDefault(key, Datum.Text.NOTHING), depth + 1)
                .map(path -> after(key, path));
    }

    private Optional<List<String>> inMembers(List<Datum> members, int depth) {
        return members.stream()
                .filter(member -> !member.isBlank())
                .limit(MEMBERS_TRIED)
                .flatMap(member -> find(member, depth + 1).stream())
                .findFirst()
                .map(path -> after(EACH, path));
    }

    /** With no names to go by, the games are the members of the outermost value, or of the list that it wraps. */
    private static List<String> guess(Datum outermost) {
        if (outermost instanceof Datum.Fields object) {
            for (Map.Entry<String, Datum> field : object.fields().entrySet()) {
                Datum value = field.getValue();
                boolean ofObjects = value instanceof Datum.Items
                        && value.members().stream().anyMatch(Datum.Fields.class::isInstance);
                if (ofObjects || (ColumnWords.isIn("wrappers", field.getKey()) && !(value instanceof Datum.Text))) {
                    return after(field.getKey(), guess(value));
                }
            }
        }
        return List.of(EACH);
    }

    private static List<String> after(String step, List<String> path) {
        List<String> longer = new ArrayList<>(path);
        longer.add(0, step);
        return longer;
    }
}
