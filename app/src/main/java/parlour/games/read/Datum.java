package parlour.games.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.games.Folding;

/** What a cell, a JSON value or an XML element holds, whichever it came from. */
sealed interface Datum {
    /** How deeply values may nest. */
    int MAX_DEPTH = 100;

    record Text(String text) implements Datum {
        static final Text NOTHING = new Text("");

        // Every search compares these, and a record's own methods take long to set up.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Text that && text.equals(that.text);
        }

        @Override
        public int hashCode() {
            return text.hashCode();
        }
    }

    record Items(List<Datum> items) implements Datum {}

    record Fields(Map<String, Datum> fields) implements Datum {
        /** What an object such as {@code {"id": 1, "name": "Action"}} is called. */
        Optional<String> label() {
            for (String wanted : ColumnWords.list("labels")) {
                for (Map.Entry<String, Datum> field : fields.entrySet()) {
                    // In {"Text": 40, "Puzzle": 12} the keys are tags and the numbers are votes.
                    if (field.getKey().equalsIgnoreCase(wanted)
                            && field.getValue() instanceof Text text
                            && !text.text().isBlank()
                            && (wanted.equals("name") || !ColumnWords.isCode(text.text()))) {
                        return Optional.of(text.text());
                    }
                }
            }
            return Optional.empty();
        }
    }

    /** The values directly inside this one. */
    default List<Datum> members() {
        if (this instanceof Items list) {
            return list.items();
        }
        return this instanceof Fields object ? List.copyOf(object.fields().values()) : List.of();
    }

    default boolean isBlank() {
        return this instanceof Text text ? text.text().isBlank() : members().isEmpty();
    }

    /** Roughly how many characters it took to write. */
    default long size() {
        long size = this instanceof Text text ? text.text().length() : 0;
        for (Datum member : members()) {
            size += 1 + member.size();
        }
        return size;
    }

    /** The things that this value lists: the items of a list, the keys of a dict, the names of objects. */
    default List<String> listed() {
        List<String> listed = new ArrayList<>();
        if (this instanceof Text text) {
            listed.add(text.text());
        } else if (this instanceof Fields object) {
            object.label().ifPresentOrElse(listed::add, () -> listKeys(object, listed));
        } else {
            for (Datum item : members()) {
                listed.addAll(item instanceof Fields object ? wrapped(object).listed() : item.listed());
            }
        }
        listed.removeIf(String::isBlank);
        return listed;
    }

    /** Unwraps an item such as {@code {"platform": {"name": "PC"}, "since": 2013}}. */
    private static Datum wrapped(Fields item) {
        if (item.label().isEmpty()) {
            for (Datum member : item.members()) {
                if (member instanceof Fields inner && inner.label().isPresent()) {
                    return inner;
                }
            }
        }
        return item;
    }

    private static void listKeys(Fields dict, List<String> listed) {
        boolean numbered = dict.fields().keySet().stream().allMatch(ColumnWords::isCode);
        dict.fields().forEach((key, value) -> {
            List<String> inside = numbered || key.equals("data") ? value.listed() : List.of();
            if (!inside.stream().allMatch(ColumnWords::isCode)) {
                listed.addAll(inside);
            } else if (dict.fields().size() == 1 && (key.equals("id") || key.endsWith("Id") || key.endsWith("_id"))) {
                listed.addAll(value.listed());
            } else if (!(value instanceof Text flag
                    && Folding.plain(flag.text()).equals("false"))) {
                listed.add(key);
            }
        });
    }
}
