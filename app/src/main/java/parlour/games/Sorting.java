package parlour.games;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** An order for games: by name, or by another column. Games with nothing in that column come last either way. */
public record Sorting(String column, boolean descending) {
    private static final List<String> NAME_WORDS = List.of("name", "title", "alphabet");

    private record Keyed<K>(int game, @Nullable K key) {}

    /** Reads {@code price}, or {@code -price} or {@code price:desc} for the highest first. */
    public static Sorting parse(String typed) {
        String text = typed.strip();
        return new Sorting(text.replaceAll("(?i)^-|:(asc|desc)$", ""), text.matches("(?is)-.*|.*:desc"));
    }

    /** The word that asks for a catalogue's games by name, which is one that none of its other columns has. */
    public static String byName(Catalog catalog) {
        return NAME_WORDS.stream()
                .filter(word -> new Sorting(word, false).isByName(catalog))
                .findFirst()
                .orElse("name");
    }

    /** Whether it goes by the games' names rather than by one of the catalogue's other columns. */
    public boolean isByName(Catalog catalog) {
        return NAME_WORDS.contains(Folding.letters(column))
                && new ColumnChoice(catalog).named(column).isEmpty();
    }

    int[] sort(int[] games, Catalog catalog) {
        if (isByName(catalog)) {
            return sort(games, game -> Titles.filed(catalog.name(game)));
        }
        Column cells = new ColumnChoice(catalog).called(column);
        Optional<Scale> scale = cells.scale();
        if (scale.isEmpty()) {
            return sort(
                    games,
                    game -> YesOrNo.saysNothing(cells.text(game))
                            ? null
                            : Titles.inNaturalOrder(Folding.plain(cells.text(game))));
        }
        // The highest goes by the top of a range, except that an age is the youngest that a game suits.
        boolean byTop = descending && !scale.get().means(Meaning.AGE);
        return sort(games, game -> {
            Span span = scale.get().at(game);
            boolean openTime = Double.isInfinite(span.high()) && !scale.get().means(Meaning.PLAYERS);
            boolean top = Double.isNaN(span.low()) || (byTop && !openTime && !Double.isNaN(span.high()));
            return span.isKnown() ? Double.valueOf(top ? span.high() : span.low()) : null;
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
