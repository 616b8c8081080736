package parlour.story.program;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import parlour.story.program.Value.Items;

/** What ink's operators do to lists. */
public final class ListArithmetic {
    private static final int FEW = 8;

    private ListArithmetic() {}

    /** The items of a list that lie between two bounds, each a number or a list. */
    public static Items range(Items list, Value from, Value to) {
        if (list.items().isEmpty()) {
            return Items.EMPTY;
        }
        int min = from instanceof Items bound && !bound.items().isEmpty() ? lowest(bound) : numberOr(from, 0);
        int max = to instanceof Items bound && !bound.items().isEmpty()
                ? highest(bound)
                : numberOr(to, Integer.MAX_VALUE);
        return keeping(list, item -> item.number() >= min && item.number() <= max);
    }

    static @Nullable Value apply(Operator operator, Items list, ListTable table) {
        boolean empty = list.items().isEmpty();
        return switch (operator) {
            case NOT -> Value.of(empty ? 1 : 0);
            case LIST_COUNT -> Value.of(list.items().size());
            case LIST_VALUE -> Value.of(empty ? 0 : highest(list));
            case LIST_MIN -> empty ? Items.EMPTY : Items.of(list.items().get(0));
            case LIST_MAX -> empty ? Items.EMPTY : Items.of(firstOfHighest(list));
            case LIST_ALL -> table.all(list);
            case LIST_INVERT -> withoutOrigins(without(table.all(list), list));
            default -> null;
        };
    }

    static @Nullable Value apply(Operator operator, Value left, Value right, ListTable table) {
        if (!(left instanceof Items || right instanceof Items)) {
            return null;
        } else if (operator == Operator.AND) {
            return Value.of(Arithmetic.isTrue(left) && Arithmetic.isTrue(right));
        } else if (operator == Operator.OR) {
            return Value.of(Arithmetic.isTrue(left) || Arithmetic.isTrue(right));
        } else if (left instanceof Items one && right instanceof Items other) {
            return onLists(operator, one, other, table);
        } else if (left instanceof Items list && right instanceof Value.Int by) {
            return switch (operator) {
                case ADD -> shifted(list, by.number(), table);
                case SUBTRACT -> shifted(list, -by.number(), table);
                default -> null;
            };
        }
        return null;
    }

    private static @Nullable Value onLists(Operator operator, Items x, Items y, ListTable table) {
        return switch (operator) {
            case ADD -> union(x, y, table);
            case SUBTRACT -> without(x, y);
            case INTERSECT -> withoutOrigins(keeping(x, members(y, x)::contains));
            case HAS -> Value.of(holdsAll(x, y));
            case HAS_NOT -> Value.of(!holdsAll(x, y));
            case GREATER -> Value.of(isAbove(x, y));
            case LESS -> Value.of(isAbove(y, x));
            case GREATER_OR_EQUAL -> Value.of(isLevelOrAbove(x, y));
            case LESS_OR_EQUAL -> Value.of(isLevelOrAbove(y, x));
            default ->
                Arithmetic.onEquality(
                        operator,
                        x.items().size() == y.items().size() && members(x, y).containsAll(y.items()));
        };
    }

    private static Items union(Items x, Items y, ListTable table) {
        List<ListItem> both = new ArrayList<>(x.items());
        both.addAll(y.items());
        return table.of(both, x.origins());
    }

    private static Items shifted(Items list, int by, ListTable table) {
        List<ListItem> moved = new ArrayList<>();
        for (ListItem item : list.items()) {
            table.numbered(item.list(), item.number() + by).ifPresent(moved::add);
        }
        return table.of(moved, List.of());
    }

    private static Items keeping(Items list, Predicate<ListItem> wanted) {
        List<ListItem> kept = new ArrayList<>();
        for (ListItem item : list.items()) {
            if (wanted.test(item)) {
                kept.add(item);
            }
        }
        return new Items(List.copyOf(kept), kept.isEmpty() ? list.lists() : List.of());
    }

    private static Items withoutOrigins(Items list) {
        return list.items().isEmpty() ? Items.EMPTY : list;
    }

    private static Items without(Items list, Items unwanted) {
        Collection<ListItem> members = members(unwanted, list);
        return keeping(list, item -> !members.contains(item));
    }

    /** The items of a list, in the form that is quickest for asking about each item of another. */
    private static Collection<ListItem> members(Items list, Items asked) {
        return Math.min(list.items().size(), asked.items().size()) <= FEW ? list.items() : new HashSet<>(list.items());
    }

    private static boolean holdsAll(Items list, Items wanted) {
        return !wanted.items().isEmpty() && members(list, wanted).containsAll(wanted.items());
    }

    private static boolean isAbove(Items x, Items y) {
        return !x.items().isEmpty() && (y.items().isEmpty() || lowest(x) > highest(y));
    }

    private static boolean isLevelOrAbove(Items x, Items y) {
        return !x.items().isEmpty() && (y.items().isEmpty() || (lowest(x) >= lowest(y) && highest(x) >= highest(y)));
    }

    private static int lowest(Items list) {
        return list.items().get(0).number();
    }

    private static int highest(Items list) {
        return list.items().get(list.items().size() - 1).number();
    }

    private static ListItem firstOfHighest(Items list) {
        int index = list.items().size() - 1;
        while (index > 0 && list.items().get(index - 1).number() == highest(list)) {
            index--;
        }
        return list.items().get(index);
    }

    private static int numberOr(Value value, int otherwise) {
        return value instanceof Value.Int whole ? whole.number() : otherwise;
    }
}
