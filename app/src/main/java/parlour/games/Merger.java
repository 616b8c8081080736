package parlour.games;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Joins catalogues into one, in which a game that several of them have appears once. */
public final class Merger {
    /** The column of a joined catalogue that names the catalogues which have each game. */
    public static final String SOURCES = "Found in";

    private static final String BETWEEN_SOURCES = ", ";

    private final List<Game> games = new ArrayList<>();
    private final Map<String, String> columns = new LinkedHashMap<>();

    private Merger() {}

    /** Joins catalogues, keyed by their names. Where two disagree about a column, the earlier one is believed. */
    public static Catalog merge(Map<String, Catalog> catalogs, Aliases aliases) {
        if (catalogs.size() == 1) {
            return catalogs.values().iterator().next();
        }
        Merger merger = new Merger();
        catalogs.forEach((name, catalog) -> merger.add(name.replace(',', ' '), catalog));
        CatalogBuilder builder = new CatalogBuilder(aliases);
        merger.columns.values().forEach(builder::column);
        merger.games.forEach(builder::add);
        return builder.build();
    }

    /** The catalogues that a game was found in, if it comes from a joined one. */
    public static List<String> sources(Catalog catalog, int game) {
        for (Column column : catalog.columns()) {
            if (column.name().equals(SOURCES)) {
                return List.of(column.text(game).split(BETWEEN_SOURCES, -1));
            }
        }
        return List.of();
    }

    private void add(String source, Catalog catalog) {
        // One list may have two games with one title. Each pairs up with at most one game from the earlier lists.
        Map<String, Deque<Integer>> unpaired = new HashMap<>();
        for (int earlier = 0; earlier < games.size(); earlier++) {
            unpaired.computeIfAbsent(Titles.key(games.get(earlier).name()), unused -> new ArrayDeque<>(1))
                    .add(earlier);
        }
        Map<String, String> joinedNames = new HashMap<>();
        for (Column column : catalog.columns()) {
            joinedNames.put(
                    column.name(), columns.computeIfAbsent(Folding.letters(column.name()), unused -> column.name()));
        }
        for (int number = 0; number < catalog.size(); number++) {
            Game game = catalog.game(number);
            Deque<Integer> twins = unpaired.get(Titles.key(game.name()));
            if (twins == null || twins.isEmpty()) {
                games.add(joined(new Game(game.name(), List.of()), game, source, joinedNames));
            } else {
                int twin = twins.remove();
                games.set(twin, joined(games.get(twin), game, source, joinedNames));
            }
        }
    }

    private static Game joined(Game earlier, Game game, String source, Map<String, String> joinedNames) {
        List<String> tags = new ArrayList<>(earlier.tags());
        tags.addAll(game.tags());
        Map<String, String> details = new LinkedHashMap<>(earlier.details());
        details.merge(SOURCES, source, (before, now) -> before + BETWEEN_SOURCES + now);
        game.details().forEach((column, value) -> details.putIfAbsent(joinedNames.getOrDefault(column, column), value));
        return new Game(earlier.name(), tags, details);
    }
}
