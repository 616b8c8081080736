package parlour.games;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** An order for games: by name, or by another column. Games with nothing in that column come last either way. */
public record Sorting(String column, boolean descending) {
    private record Keyed<K>(int game, @Nullable K key) {}

    /** Reads {@code price}, or {@code -price} or {@code price:desc} for the highest first. */
    public static Sorting parse(String typed) {
        String text = typed.strip();
        return new Sorting(text.replaceAll("(?i)^-|:(asc|desc)$", ""), text.matches("(?is)-.*|.*:desc"));
    }

    /** Whether it goes by the games' names rather than by one of the catalogue's other columns. */
    public boolean isByName() {
        String letters = Folding.letters(column);
        return letters.equals("name") || letters.equals("title");
    }

    int[] sort(int[] games, Catalog catalog) {
        if (isByName()) {
            return sort(games, game -> Folding.plain(catalog.name(game)));
        }
        Column cells = Column.called(column, catalog);
        Optional<Scale> scale = cells.scale();
        if (scale.isEmpty()) {
            return sort(games, game -> cells.text(game).isEmpty() ? null : Folding.plain(cells.text(game)));
        }
        return sort(games, game -> {
            Span span = scale.get().at(game);
            return span == null ? null : Double.valueOf(span.low());
        });
    }

    private <K extends Comparable<K>> int[] sort(int[] games, IntFunction<@Nullable K> key) {
        Comparator<K> direction = descending ? Comparator.reverseOrder() : Comparator.naturalOrder();
        Comparator<@Nullable K> order = Comparator.nullsLast(direction);
        return Arrays.stream(games)
                .mapToObj(game -> new Keyed<K>(game, key.apply(game)))
                .sorted((one, other) -> order.compare(one.key(), other.key()))
                .mapToInt(Keyed::game)
                .toArray();
    }
}
