package parlour.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Supplier;
import parlour.games.Catalog;
import parlour.games.Query;
import parlour.games.SearchResult;
import parlour.games.TagCount;
import parlour.games.read.CatalogReader;
import parlour.games.read.ReadOptions;
import parlour.games.read.Source;

/** Times warm searches of a large plain catalogue beside Lucene's, and of one a tenth of the size. */
public final class WarmSearch {
    /** What a page of the finder needs: the count, the first games and the count for every tag. */
    record Found(int count, List<String> first, List<TagCount> tags) {}

    static final int PAGE = 50;

    private static final long WARM_UP_NANOS = 300_000_000;
    private static final int SAMPLES = 9;
    private static final long SAMPLE_NANOS = 40_000_000;
    private static final List<List<String>> SEARCHES = List.of(
            List.of("Tag1"),
            List.of("Tag4"),
            List.of("Tag1", "Tag2"),
            List.of("Tag30"),
            List.of("Tag1", "Tag2", "Tag3"),
            List.of("Tag400"),
            List.of("Tag20", "Tag50"));

    // Results are added here so that the compiler cannot drop the work.
    static int sink;

    private WarmSearch() {}

    public static void main(String[] arguments) throws IOException {
        Catalog large = read(arguments[0]);
        Catalog small = read(arguments[1]);
        LuceneFacets lucene = new LuceneFacets(Path.of(arguments[0]));
        for (List<String> tags : SEARCHES) {
            Found ours = search(large, tags);
            Found theirs = lucene.search(tags);
            if (ours.count() != theirs.count()
                    || !ours.first().equals(theirs.first())
                    || !Set.copyOf(ours.tags()).equals(Set.copyOf(theirs.tags()))) {
                throw new IllegalStateException("Parlour and Lucene disagree about " + tags);
            }
            repeat(() -> search(large, tags), WARM_UP_NANOS);
            repeat(() -> lucene.search(tags), WARM_UP_NANOS);
        }
        System.out.println(
                "| Warm search | Games found | Parlour | Lucene facets | Parlour's speed |\n|---|--:|--:|--:|--:|");
        double speed = 1;
        double growth = 1;
        for (List<String> tags : SEARCHES) {
            double ours = millis(() -> search(large, tags));
            double theirs = millis(() -> lucene.search(tags));
            speed *= theirs / ours;
            growth *= ours / millis(() -> search(small, tags));
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %,d | %.3f ms | %.3f ms | %.1f× |%n",
                    String.join(" ", tags),
                    search(large, tags).count(),
                    ours,
                    theirs,
                    theirs / ours);
        }
        System.out.printf(Locale.ROOT, "| Geometric mean | | | | %.1f× |%n", Math.pow(speed, 1.0 / SEARCHES.size()));
        System.out.printf(
                Locale.ROOT,
                "%nTen times the games took %.1f times as long.%n",
                Math.pow(growth, 1.0 / SEARCHES.size()));
    }

    private static Catalog read(String file) {
        return CatalogReader.read(Source.of(Path.of(file)), ReadOptions.DEFAULT).catalog();
    }

    private static Found search(Catalog catalog, List<String> tags) {
        SearchResult answer = new SearchResult(
                catalog, new Query(tags.stream().map(Query.Term::with).toList()), "", "");
        List<String> first = new ArrayList<>();
        for (int game : answer.first(PAGE)) {
            first.add(catalog.name(game));
        }
        return new Found(answer.matches().count(), first, answer.matches().tags());
    }

    private static double millis(Supplier<Found> search) {
        double[] samples = new double[SAMPLES];
        Arrays.setAll(samples, unused -> repeat(search, SAMPLE_NANOS));
        Arrays.sort(samples);
        return samples[SAMPLES / 2];
    }

    /** Searches for a while, and returns the milliseconds that each search took. */
    private static double repeat(Supplier<Found> search, long nanos) {
        long start = System.nanoTime();
        int runs = 0;
        do {
            sink += search.get().tags().size();
            runs++;
        } while (System.nanoTime() - start < nanos);
        return (System.nanoTime() - start) / 1e6 / runs;
    }
}
