package parlour.games;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Finds tags for some games in another list, which may be far too long to hold, by app id or by title. */
public final class Borrowing {
    private static final int MOST_NAMESAKES = 20;

    /** A game of the lending list. */
    private record Offer(Game game, Identity identity) {}

    private final List<Game> games;
    private final Map<String, Offer> byId = new HashMap<>();
    private final Map<String, List<Offer>> byTitle = new HashMap<>();
    private final Map<String, List<Offer>> byLooseTitle = new HashMap<>();
    private final List<Game> tagged = new ArrayList<>();
    private final List<String> unmatched = new ArrayList<>();

    /** Matches games with those that {@code lender} hands over one at a time. */
    public Borrowing(List<Game> games, Consumer<Consumer<Game>> lender) {
        this.games = games;
        collect(lender);
        boolean idsAgree = idsAgree();
        for (Game game : games) {
            Offer match = match(game, idsAgree);
            Set<String> tags = new LinkedHashSet<>(game.tags());
            if (match == null) {
                unmatched.add(game.name());
            } else {
                tags.addAll(match.game().tags());
            }
            tagged.add(new Game(game.name(), List.copyOf(tags), game.details()));
        }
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
            ids.add(Identity.of(game.details()).id());
            titles.add(Titles.looseKey(game.name()));
            titles.add(Titles.key(game.name()));
        }
        ids.remove("");
        lender.accept(game -> {
            if (!game.tags().isEmpty()) {
                Offer offer = new Offer(game, Identity.of(game.details()));
                if (ids.contains(offer.identity().id())) {
                    byId.putIfAbsent(offer.identity().id(), offer);
                }
                String title = Titles.key(game.name());
                String loose = Titles.looseKey(game.name());
                if (titles.contains(title) || titles.contains(loose)) {
                    keep(byTitle, title, offer);
                    keep(byLooseTitle, loose, offer);
                }
            }
        });
    }

    private static void keep(Map<String, List<Offer>> offers, String title, Offer offer) {
        List<Offer> namesakes = offers.computeIfAbsent(title, unused -> new ArrayList<>(1));
        if (namesakes.size() < MOST_NAMESAKES) {
            namesakes.add(offer);
        }
    }

    /**
     * Whether two lists number their games alike, where one does not say whose ids it has. Most titles may be
     * translated, so a few that agree are proof enough, and so are years that agree, or large ids that nearly all turn
     * up. A title that the lender has under another id counts against.
     */
    private boolean idsAgree() {
        int shared = 0;
        int titles = 0;
        int years = 0;
        int large = 0;
        int elsewhere = 0;
        for (Game game : games) {
            Identity identity = Identity.of(game.details());
            Offer offer = byId.get(identity.id());
            if (offer != null) {
                boolean same = Titles.looseKey(offer.game().name()).equals(Titles.looseKey(game.name()));
                shared++;
                titles += same ? 1 : 0;
                years += identity.year() != 0
                                && identity.year() == offer.identity().year()
                        ? 1
                        : 0;
                large += !identity.owner().isEmpty() && identity.id().length() > 4 ? 1 : 0;
                elsewhere += !same && byTitle.containsKey(Titles.key(game.name())) ? 1 : 0;
            }
        }
        return titles >= elsewhere
                && (titles * 20 >= shared
                        || years * 2 > shared
                        || (large * 2 >= shared && shared * 5 >= games.size() * 4));
    }

    private @Nullable Offer match(Game game, boolean idsAgree) {
        Identity identity = Identity.of(game.details());
        Offer offer = byId.get(identity.id());
        if (offer != null) {
            boolean anyones =
                    identity.owner().isEmpty() || offer.identity().owner().isEmpty();
            if (anyones ? idsAgree : identity.isSurely(offer.identity())) {
                return offer;
            }
        }
        // Another edition has another id and year, and still lends the right tags. So the likeliest is taken.
        return byTitle
                .getOrDefault(
                        Titles.key(game.name()), byLooseTitle.getOrDefault(Titles.looseKey(game.name()), List.of()))
                .stream()
                .max(Comparator.comparingInt(each -> identity.likeness(each.identity())))
                .orElse(null);
    }
}
