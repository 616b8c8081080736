package parlour.games;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.roaringbitmap.RoaringBitmap;
import parlour.games.Query.Term;

/** The games of a catalogue that answer a query. */
public final class Matches {
    private final Catalog catalog;
    private final RoaringBitmap hits;
    private final RoaringBitmap unsure;

    private Matches(Catalog catalog, RoaringBitmap hits, RoaringBitmap unsure) {
        this.catalog = catalog;
        this.hits = hits;
        this.unsure = unsure;
    }

    static Matches of(Catalog catalog, Query query) {
        RoaringBitmap hits = tagged(catalog, query.terms());
        List<IntFunction<Fit>> tests = new ArrayList<>();
        if (!query.name().isBlank()) {
            tests.add(named(catalog, query.name()));
        }
        if (query.evening().isAsked()) {
            tests.addAll(query.evening().tests(catalog));
        }
        for (Condition condition : query.conditions()) {
            tests.add(condition.in(catalog));
        }
        if (tests.isEmpty()) {
            return new Matches(catalog, hits, new RoaringBitmap());
        }
        Matches tested = new Matches(catalog, new RoaringBitmap(), new RoaringBitmap());
        for (int game : hits.toArray()) {
            Fit fit = Fit.YES;
            for (int test = 0; test < tests.size() && fit != Fit.NO; test++) {
                fit = fit.and(tests.get(test).apply(game));
            }
            if (fit != Fit.NO) {
                (fit == Fit.YES ? tested.hits : tested.unsure).add(game);
            }
        }
        return tested;
    }

    /** The games that might match too, but do not say enough to tell. */
    public Matches unknown() {
        return new Matches(catalog, unsure, new RoaringBitmap());
    }

    /** How many games match. */
    public int count() {
        return hits.getCardinality();
    }

    /** The numbers of all the matching games, in the catalogue's order. */
    public int[] numbers() {
        return hits.toArray();
    }

    /** The numbers of the first few. */
    public int[] first(int limit) {
        return limit == 0 ? new int[0] : hits.limit(limit).toArray();
    }

    /** Every tag that a matching game has, with how many have it, commonest first. */
    public List<TagCount> tags() {
        return catalog.vocabulary().ranked(catalog.index().tally(hits));
    }

    /** The tags that would leave some of the matches but not all, commonest first. */
    public List<TagCount> narrowBy() {
        List<TagCount> tags = tags();
        int count = count();
        int shared = 0;
        while (shared < tags.size() && tags.get(shared).games() == count) {
            shared++;
        }
        return tags.subList(shared, tags.size());
    }

    /** Those of these that are among some games. */
    Matches among(RoaringBitmap games) {
        return new Matches(catalog, RoaringBitmap.and(hits, games), RoaringBitmap.and(unsure, games));
    }

    private static RoaringBitmap tagged(Catalog catalog, List<Term> terms) {
        List<RoaringBitmap> excluded = new ArrayList<>();
        RoaringBitmap hits = null;
        for (Term term : terms) {
            RoaringBitmap games = withAny(catalog, term.tags());
            if (term.excluded()) {
                excluded.add(games);
            } else {
                hits = hits == null ? games : RoaringBitmap.and(hits, games);
            }
        }
        if (hits == null) {
            hits = RoaringBitmap.bitmapOfRange(0, catalog.size());
        }
        for (RoaringBitmap games : excluded) {
            hits = RoaringBitmap.andNot(hits, games);
        }
        return hits;
    }

    private static RoaringBitmap withAny(Catalog catalog, List<String> tags) {
        RoaringBitmap any = new RoaringBitmap();
        for (String tag : tags) {
            int id = catalog.vocabulary().idOf(tag);
            if (id != Vocabulary.UNKNOWN) {
                RoaringBitmap games = catalog.index().gamesWith(id);
                any = any.isEmpty() ? games : RoaringBitmap.or(any, games);
            }
        }
        return any;
    }

    /** Punctuation does not count, but a symbol that was typed does: Q++ is not in Quest. */
    private static IntFunction<Fit> named(Catalog catalog, String typed) {
        String letters = Folding.letters(typed);
        String signed = Titles.withSymbols(typed);
        if (letters.codePoints().noneMatch(Character::isLetterOrDigit)) {
            return game -> Fit.of(Folding.plain(catalog.name(game)).contains(letters));
        }
        if (signed.equals(letters)) {
            Texts names = catalog.foldedNames();
            return game -> Fit.of(names.get(game).contains(letters));
        }
        return game -> Fit.of(Titles.withSymbols(catalog.name(game)).contains(signed));
    }
}
