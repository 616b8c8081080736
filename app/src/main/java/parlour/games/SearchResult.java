package parlour.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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

    /** A tag that no game has, and the known one nearest to it, if there are any. */
    public record Hint(String typed, Optional<String> nearest) {
        /** The hint as a sentence or two. */
        public String inWords() {
            return "No game has the tag \"" + typed + "\"."
                    + nearest.map(tag -> " The nearest is \"" + tag + "\".").orElse("");
        }
    }

    /** A term that stands in the way, and how many games would be found without it. */
    public record Drop(Term term, int games) {
        /** The advice as a sentence. */
        public String inWords() {
            return "Drop \"" + term.inWords() + "\" to find " + Plural.of(games, "game") + ".";
        }
    }

    private final Catalog catalog;
    private final Query query;
    private final @Nullable Likeness likeness;
    private final String sort;
    private final Matches matches;

    /** Searches, among the games like one that is named and in the order of a column, unless those are empty. */
    public SearchResult(Catalog catalog, Query query, String like, String sort) {
        this.catalog = catalog;
        this.query = query;
        this.likeness = like.isBlank() ? null : Likeness.to(like.strip(), catalog);
        this.sort = sort;
        this.matches = find(query);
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
        if (likeness == null && sort.isBlank()) {
            return matches.first(limit);
        }
        int[] games = likeness == null ? matches.numbers() : likeness.rank(matches.numbers());
        if (!sort.isBlank()) {
            games = Sorting.parse(sort).sort(games, catalog);
        }
        return Arrays.copyOf(games, Math.min(limit, games.length));
    }

    /** The number of one match picked by chance, or none. A game like another is picked from the closest few. */
    public int[] pick(RandomGenerator random) {
        int[] games = first(likeness == null ? Integer.MAX_VALUE : CLOSEST);
        return games.length == 0 ? games : new int[] {games[random.nextInt(games.length)]};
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

    /** When nothing matches, the one term whose loss would find the most games, if there is such a term. */
    public Optional<Drop> drop() {
        Drop best = null;
        for (Term term : matches.count() == 0 ? query.terms() : List.<Term>of()) {
            int games = find(query.dropping(term)).count();
            if (games > (best == null ? 0 : best.games())) {
                best = new Drop(term, games);
            }
        }
        return Optional.ofNullable(best);
    }

    /** The number of matches as a phrase, such as "4 games match". */
    public String headline() {
        int count = matches.count();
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
                        .filter(label -> Tag.keyOf(label).contains(key))
                        .findFirst())
                .or(() -> Spelling.nearest(typed, labels));
    }
}
