package parlour.story.program;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;

/** Every LIST that a story declares. */
public final class ListTable {
    private record Numbered(String list, int number) {}

    private final List<ListItem> ranked = new ArrayList<>();
    private final Map<String, List<ListItem>> byList = new HashMap<>();
    private final Map<String, ListItem> byName = new HashMap<>();
    private final Map<Numbered, ListItem> byNumber = new HashMap<>();

    private final Comparator<ListItem> order;

    /**
     * Ranks the items, given as their numbers by name for each list.
     *
     * @param tiesMatter whether the story uses LIST_MIN or LIST_MAX, which pick the first added among equal numbers
     */
    public ListTable(Map<String, Map<String, Integer>> definitions, boolean tiesMatter) {
        order = tiesMatter ? Comparator.comparingInt(ListItem::number) : Comparator.naturalOrder();
        List<ListItem> declared = new ArrayList<>();
        definitions.forEach((list, items) -> {
            byList.put(list, new ArrayList<>());
            items.forEach((name, number) -> declared.add(new ListItem(0, list, name, number)));
        });
        declared.sort(
                Comparator.comparingInt(ListItem::number).thenComparing(ListItem::list, String.CASE_INSENSITIVE_ORDER));
        for (ListItem unranked : declared) {
            ListItem item = new ListItem(ranked.size(), unranked.list(), unranked.name(), unranked.number());
            ranked.add(item);
            byList.computeIfAbsent(item.list(), list -> new ArrayList<>()).add(item);
            byName.put(item.name(), item);
            byName.put(item.list() + "." + item.name(), item);
            byNumber.putIfAbsent(new Numbered(item.list(), item.number()), item);
        }
    }

    /** Every item, by rank. */
    public List<ListItem> items() {
        return Collections.unmodifiableList(ranked);
    }

    /** The item called {@code name} or {@code List.name}. */
    public Optional<ListItem> named(String name) {
        return Optional.ofNullable(byName.get(name));
    }

    /** The item of a list that has this number. */
    public Optional<ListItem> numbered(String list, int number) {
        return Optional.ofNullable(byNumber.get(new Numbered(list, number)));
    }

    /**
     * The list of some items; if there are none, it remembers the origins. Items with the same number stay in the order
     * given only if the story can tell, so that otherwise equal sets are equal values.
     */
    public Value.Items of(Collection<ListItem> items, Collection<String> origins) {
        List<ListItem> distinct = new ArrayList<>(new LinkedHashSet<>(items));
        distinct.sort(order);
        return new Value.Items(
                List.copyOf(distinct), items.isEmpty() ? List.copyOf(new TreeSet<>(origins)) : List.of());
    }

    /** Every item of the LISTs that a value draws on. */
    public Value.Items all(Value.Items value) {
        List<ListItem> all = new ArrayList<>();
        List<String> lists = value.items().isEmpty()
                ? value.origins()
                : value.items().stream().map(ListItem::list).distinct().toList();
        for (String list : lists) {
            all.addAll(byList.getOrDefault(list, List.of()));
        }
        return of(all, List.of());
    }
}
