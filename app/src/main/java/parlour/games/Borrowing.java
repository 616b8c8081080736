package parlour.games;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds tags for some games in another list, which may be far too long to hold, by app id or by title. */
public final class Borrowing {
    /** The columns that hold ids, best first, and whose ids they are. A bare "id" could be anyone's. */
    private static final List<Id> ID_COLUMNS = List.of(
            new Id("steam", "appid"),
            new Id("steam", "steamappid"),
            new Id("steam", "steamid"),
            new Id("bgg", "objectid"),
            new Id("bgg", "bggid"),
            new Id("", "gameid"),
            new Id("", "id"));

    private record Id(String owner, String value) {}

    private final List<Game> games;
    private final Map<String, Game> byId = new HashMap<>();
    private final Map<String, Game> byTitle = new HashMap<>();
    private final Map<String, Game> byLooseTitle = new HashMap<>();
    private final List<Game> tagged = new ArrayList<>();
    private final List<String> unmatched = new ArrayList<>();

    /** Matches games with those that {@code lender} hands over one at a time. */
    public Borrowing(List<Game> games, Consumer<Consumer<Game>> lender) {
        this.games = games;
        collect(lender);
        boolean idsAgree = idsAgree();
        for (Game game : games) {
            Game match = match(game, idsAgree);
            Set<String> tags = new LinkedHashSet<>(game.tags());
            if (match == null) {
                unmatched.add(game.name());
            } else {
                tags.addAll(match.tags());
            }
            tagged.add(new Game(game.name(), List.copyOf(tags), game.details()));
        }
    }

    /** Whether a column of the lending list is needed for matching. */
    public static boolean isId(String column) {
        return ID_COLUMNS.stream().anyMatch(id -> id.value().equals(Folding.letters(column)));
    }

    /** All the games, with the tags that they had and those that they borrowed. */
    public List<Game> games() {
        return tagged;
    }

    /** The names of the games that the other list had no tags for. */
    public List<String> unmatched() {
        return unmatched;
    }

    private void collect(Consumer<Consumer<Game>> lender) {
        Set<String> ids = new HashSet<>();
        Set<String> titles = new HashSet<>();
        for (Game game : games) {
            id(game).ifPresent(id -> ids.add(id.value()));
            titles.add(Titles.looseKey(game.name()));
            titles.add(Titles.key(game.name()));
        }
        lender.accept(offer -> {
            if (!offer.tags().isEmpty()) {
                id(offer).filter(id -> ids.contains(id.value())).ifPresent(id -> byId.putIfAbsent(id.value(), offer));
                String title = Titles.key(offer.name());
                String loose = Titles.looseKey(offer.name());
                if (titles.contains(title) || titles.contains(loose)) {
                    byTitle.putIfAbsent(title, offer);
                    byLooseTitle.putIfAbsent(loose, offer);
                }
            }
        });
    }

    /** Two lists number their games alike if most games with the same id have the same title too. */
    private boolean idsAgree() {
        int balance = 0;
        for (Game game : games) {
            Game offer = id(game).map(id -> byId.get(id.value())).orElse(null);
            if (offer != null) {
                balance += Titles.looseKey(offer.name()).equals(Titles.looseKey(game.name())) ? 1 : -1;
            }
        }
        return balance >= 0;
    }

    private @Nullable Game match(Game game, boolean idsAgree) {
        Optional<Id> id = id(game);
        Game offer = id.map(each -> byId.get(each.value())).orElse(null);
        if (offer != null) {
            String ours = id.orElseThrow().owner();
            String theirs = id(offer).orElseThrow().owner();
            if ((ours.isEmpty() || theirs.isEmpty()) ? idsAgree : ours.equals(theirs)) {
                return offer;
            }
        }
        return byTitle.getOrDefault(Titles.key(game.name()), byLooseTitle.get(Titles.looseKey(game.name())));
    }

    private static Optional<Id> id(Game game) {
        Map<String, String> cells = new HashMap<>();
        game.details().forEach((column, value) -> cells.put(Folding.letters(column), value));
        String store = Folding.letters(cells.getOrDefault("source", ""));
        for (Id column : ID_COLUMNS) {
            String value = cells.getOrDefault(column.value(), "").replaceFirst("\\.0$", "");
            if (value.matches("\\d+")) {
                // Playnite's GameId is whatever number the store in its Source column uses.
                return Optional.of(new Id(column.value().equals("gameid") ? store : column.owner(), value));
            }
        }
        return Optional.empty();
    }
}
