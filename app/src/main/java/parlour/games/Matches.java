package parlour.games;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.roaringbitmap.RoaringBitmap;
import parlour.games.Query.Term;

/** The games of a catalogue that answer a query. */
public final class Matches {
    private final Catalog catalog;
    private final RoaringBitmap hits;

    Matches(Catalog catalog, RoaringBitmap hits) {
        this.catalog = catalog;
        this.hits = hits;
    }

    static Matches of(Catalog catalog, Query query) {
        RoaringBitmap hits = tagged(catalog, query.terms());
        if (!query.name().isBlank()) {
            String wanted = Folding.letters(query.name());
            Texts names = catalog.foldedNames();
            hits = keep(hits, game -> names.get(game).contains(wanted));
        }
        for (Condition condition : query.conditions()) {
            hits = keep(hits, condition.in(catalog));
        }
        return new Matches(catalog, hits);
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

    RoaringBitmap hits() {
        return hits;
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

    private static RoaringBitmap keep(RoaringBitmap hits, IntPredicate wanted) {
        RoaringBitmap kept = new RoaringBitmap();
        for (int game : hits.toArray()) {
            if (wanted.test(game)) {
                kept.add(game);
            }
        }
        return kept;
    }
}
