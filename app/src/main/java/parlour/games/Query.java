package parlour.games;

import java.util.ArrayList;
import java.util.List;

/**
 * What someone is looking for. Tags may be in any spelling.
 *
 * @param terms a game must satisfy every one
 * @param name text that a game's name must hold, or empty
 * @param conditions what must be true of its other columns
 * @param evening who is playing and for how long
 */
public record Query(List<Term> terms, String name, List<Condition> conditions, Evening evening) {
    /** Matches every game. */
    public static final Query EVERYTHING = new Query(List.of());

    /** Asks for at least one of some tags or, when {@code excluded}, for none of them. */
    public record Term(List<String> tags, boolean excluded) {
        /** A game must have this tag. */
        public static Term with(String tag) {
            return new Term(List.of(tag), false);
        }

        /** A game must not have this tag. */
        public static Term without(String tag) {
            return new Term(List.of(tag), true);
        }

        /** The term in words, such as {@code Puzzle or Strategy} or {@code not Horror}. */
        public String inWords() {
            return (excluded ? "not " : "") + String.join(" or ", tags);
        }
    }

    /** A query for any number of players. */
    public Query(List<Term> terms, String name, List<Condition> conditions) {
        this(terms, name, conditions, Evening.ANY);
    }

    /** A query about tags alone. */
    public Query(List<Term> terms) {
        this(terms, "", List.of());
    }

    /** This query for another evening. */
    public Query with(Evening other) {
        return new Query(terms, name, conditions, other);
    }

    /** This query, narrowed by one more term. */
    public Query and(Term term) {
        List<Term> more = new ArrayList<>(terms);
        if (!more.contains(term)) {
            more.add(term);
        }
        return new Query(more, name, conditions, evening);
    }

    /** This query with one term dropped. */
    public Query dropping(Term term) {
        List<Term> fewer = new ArrayList<>(terms);
        fewer.removeAll(List.of(term));
        return new Query(fewer, name, conditions, evening);
    }

    /** Every tag that the query names. */
    public List<String> tags() {
        List<String> tags = new ArrayList<>();
        for (Term term : terms) {
            tags.addAll(term.tags());
        }
        return tags;
    }
}
