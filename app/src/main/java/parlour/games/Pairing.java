package parlour.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Tells which games of several lists are the same game, and numbers the games of them all. */
final class Pairing {
    static final int ABSENT = -1;

    private static final int MOST_NAMESAKES = 50;

    /** A game of the joined list, as the first list to have it knows it. */
    private record Earlier(int number, Identity identity) {}

    private final Map<String, List<Earlier>> byTitle = new HashMap<>();
    private final Map<String, Earlier> byId = new HashMap<>();
    private final List<int[]> joinedNumbers = new ArrayList<>();
    private int size;

    Pairing(List<Catalog> lists) {
        lists.forEach(list -> joinedNumbers.add(new int[list.size()]));
        // The longest list is only ever looked up, never remembered, so it is matched last.
        List<Integer> order = new ArrayList<>();
        for (int list = 0; list < lists.size(); list++) {
            order.add(list);
        }
        order.sort((one, other) -> lists.get(one).size() - lists.get(other).size());
        for (int list : order) {
            add(lists.get(list), joinedNumbers.get(list), list != order.get(order.size() - 1));
        }
        renumber();
    }

    /** How many different games there are. */
    int size() {
        return size;
    }

    /** For each game of the joined list, its number in one of the lists, or {@link #ABSENT}. */
    int[] numbersIn(int list) {
        int[] own = new int[size];
        Arrays.fill(own, ABSENT);
        int[] joined = joinedNumbers.get(list);
        for (int game = 0; game < joined.length; game++) {
            own[joined[game]] = game;
        }
        return own;
    }

    private record Offer(int game, int twin, int likeness) {}

    private void add(Catalog list, int[] joined, boolean remember) {
        List<Column> telling = list.columns().stream()
                .filter(column -> Identity.needs(column.name()))
                .toList();
        List<Offer> offers = new ArrayList<>();
        for (int game = 0; size > 0 && game < list.size(); game++) {
            List<Earlier> namesakes = byTitle.getOrDefault(Titles.key(list.name(game)), List.of());
            if (!namesakes.isEmpty() || !byId.isEmpty()) {
                Identity identity = identity(telling, game);
                Earlier same = byId.get(identity.owner() + " " + identity.id());
                for (Earlier twin : same != null
                        ? List.of(same)
                        : namesakes.subList(0, Math.min(namesakes.size(), MOST_NAMESAKES))) {
                    offers.add(new Offer(game, twin.number(), identity.likeness(twin.identity())));
                }
            }
        }
        // One list may have two games with one title. Each pairs up with at most one, the surest pairs first.
        offers.sort((one, other) -> other.likeness() - one.likeness());
        Arrays.fill(joined, ABSENT);
        boolean[] taken = new boolean[size];
        for (Offer offer : offers) {
            if (offer.likeness() > 0 && joined[offer.game()] == ABSENT && !taken[offer.twin()]) {
                joined[offer.game()] = offer.twin();
                taken[offer.twin()] = true;
            }
        }
        for (int game = 0; game < joined.length; game++) {
            boolean first = joined[game] == ABSENT;
            joined[game] = first ? size++ : joined[game];
            if (remember) {
                Earlier known = new Earlier(joined[game], identity(telling, game));
                if (first) {
                    byTitle.computeIfAbsent(Titles.key(list.name(game)), unused -> new ArrayList<>(1))
                            .add(known);
                }
                if (!known.identity().owner().isEmpty()) {
                    byId.putIfAbsent(
                            known.identity().owner() + " " + known.identity().id(), known);
                }
            }
        }
    }

    /** Puts the games in the order of the lists as they were given. */
    private void renumber() {
        int[] places = new int[size];
        int placed = 0;
        for (int[] joined : joinedNumbers) {
            for (int game = 0; game < joined.length; game++) {
                if (places[joined[game]] == 0) {
                    places[joined[game]] = ++placed;
                }
                joined[game] = places[joined[game]] - 1;
            }
        }
    }

    private static Identity identity(List<Column> columns, int game) {
        Map<String, String> details = new HashMap<>();
        columns.forEach(column -> details.put(column.name(), column.text(game)));
        return Identity.of(details);
    }
}
