package parlour.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import parlour.games.Query.Term;
import parlour.text.Plural;
import parlour.text.Spelling;

/** A search that has been run: its games in order, and advice for when they are not what was hoped for. */
public final class SearchResult {
    /** What is said when nothing matches. */
    public static final String SORRY = "Sorry, no games match your criteria";

    private static final int MOST_HINTS = 8;
    private static final int CLOSEST = 10;

    /** A tag that no game has, and a known one that is near to it, if any is. */
    public record Hint(String typed, Optional<String> nearest) {
        /** The hint as a sentence or two. */
        public String inWords() {
            return "No game has the tag \"" + typed + "\"."
                    + nearest.map(tag -> " The nearest is \"" + tag + "\".").orElse("");
        }
    }

    /** A part of the search that stands in the way, the query that is left without it, and how many games that finds. */
    public record Drop(String part, Query rest, int games) {
        /** The advice as a sentence. */
        public String inWords() {
            return "Drop \"" + part + "\" to find " + Plural.of(games, "game") + ".";
        }
    }

    private final Catalog catalog;
    private final Query query;
    private final @Nullable Likeness likeness;
    private final String sort;
    private final Matches matches;
    private final boolean unsure;

    /** Searches, among the games like one that is named and in the order of a column, unless those are empty. */
    public SearchResult(Catalog catalog, Query query, String like, String sort) {
        this.catalog = catalog;
        this.query = query;
        this.likeness = like.isBlank() ? null : Likeness.to(like.strip(), catalog);
        this.sort = sort;
        this.matches = find(query);
        this.unsure = false;
    }

    private SearchResult(SearchResult sure) {
        this.catalog = sure.catalog;
        this.query = sure.query;
        this.likeness = sure.likeness;
        this.sort = sure.sort;
        this.matches = sure.matches.unknown();
        this.unsure = true;
    }

    /** The same search, answered with the games that might fit but do not say. */
    public SearchResult unknown() {
        return new SearchResult(this);
    }

    /** If more games might fit, a phrase that says how many. */
    public Optional<String> offer() {
        int more = matches.unknown().count();
        String games = Plural.of(more, matches.count() == 0 ? "game" : "more game");
        return more == 0
                ? Optional.empty()
                : Optional.of(games + " might fit, but " + (more == 1 ? "does" : "do") + " not say for sure");
    }

    /** The parts of the evening that no list has a column for. */
    public List<Meaning> gaps() {
        return query.evening().parts().stream()
                .map(part -> part.players() > 0 ? Meaning.PLAYERS : part.minutes() > 0 ? Meaning.MINUTES : Meaning.AGE)
                .filter(meaning -> catalog.fact(meaning).isEmpty())
                .toList();
    }

    /** What was asked. */
    public Query query() {
        return query;
    }

    /** All that match. */
    public Matches matches() {
        return matches;
    }

    /** The game that the matches are like, if one was named. */
    public Optional<Likeness> likeness() {
        return Optional.ofNullable(likeness);
    }

    /** The numbers of the first games, in order. */
    public int[] first(int limit) {
        if (likeness == null && sort.isBlank() && !query.evening().isAsked()) {
            return matches.first(limit);
        }
        int[] games = likeness != null
                ? likeness.rank(matches.numbers())
                : sort.isBlank() && limit > 0 ? query.evening().rank(matches.numbers(), catalog) : matches.numbers();
        if (!sort.isBlank()) {
            games = Sorting.parse(sort).sort(games, catalog);
        }
        return Arrays.copyOf(games, Math.min(limit, games.length));
    }

    /**
     * The number of one match picked by chance, or none. A game like another is picked from the closest few. With the
     * same seed, each turn from 0 gives another game until all have had a turn.
     */
    public int[] pick(RandomGenerator random, int turn) {
        int[] games = likeness == null ? matches.numbers() : likeness.rank(matches.numbers());
        int size = likeness == null ? games.length : Math.min(CLOSEST, games.length);
        if (size == 0) {
            return games;
        }
        int picked = 0;
        for (int drawn = 0; drawn <= turn % size; drawn++) {
            int at = drawn + random.nextInt(size - drawn);
            picked = games[at];
            games[at] = games[drawn];
        }
        return new int[] {picked};
    }

    /** A hint for each tag in the query that no game has. */
    public List<Hint> hints() {
        List<Hint> hints = new ArrayList<>();
        for (String tag : query.tags()) {
            if (hints.size() < MOST_HINTS && catalog.tag(tag).isEmpty()) {
                hints.add(new Hint(tag, nearest(tag)));
            }
        }
        return hints;
    }

    /** When nothing matches, the one part whose loss would find the most games, if there is such a part. */
    public Optional<Drop> drop() {
        if (matches.count() > 0 || unsure) {
            return Optional.empty();
        }
        Map<String, Query> rests = new LinkedHashMap<>();
        for (Term term : query.terms()) {
            rests.put(term.inWords(), query.dropping(term));
        }
        for (Evening part : query.evening().parts()) {
            rests.put(part.inWords(), query.with(query.evening().without(part)));
        }
        return rests.entrySet().stream()
                .map(rest -> new Drop(
                        rest.getKey(), rest.getValue(), find(rest.getValue()).count()))
                .filter(drop -> drop.games() > 0)
                .max(Comparator.comparingInt(Drop::games));
    }

    /** The number of matches as a phrase, such as "4 games match". */
    public String headline() {
        int count = matches.count();
        if (unsure) {
            return Plural.of(count, "game") + " might fit";
        }
        if (count == 0) {
            return SORRY;
        }
        return Plural.of(count, "game")
                + (likeness == null ? count == 1 ? " matches" : " match" : " like " + likeness.name());
    }

    private Matches find(Query wanted) {
        Matches found = catalog.find(wanted);
        return likeness == null ? found : likeness.among(found);
    }

    /** A word of a longer tag, such as "dice" for Dice Rolling, is likeliest; then a slip of the finger. */
    private Optional<String> nearest(String typed) {
        List<String> labels = catalog.tags().stream().map(TagCount::tag).toList();
        String key = Tag.keyOf(typed);
        return labels.stream()
                .filter(label -> key.length() > 2 && Column.words(label).contains(key))
                .findFirst()
                .or(() -> Spelling.likely(typed, labels))
                .or(() -> labels.stream()
                        .filter(label -> key.length() > 2 && Tag.keyOf(label).startsWith(key))
                        .findFirst());
    }
}
