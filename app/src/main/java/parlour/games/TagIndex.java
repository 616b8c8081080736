package parlour.games;

import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.roaringbitmap.BatchIterator;
import org.roaringbitmap.RoaringBitmap;

/** Which games have which tags, both ways round. Games and tags are numbers here. */
final class TagIndex {
    private static final int BATCH = 256;
    private static final int FEW = 5;

    private final int games;
    private final int[] starts;
    private final int[] tags;
    private final int[] counts;
    private final AtomicReferenceArray<RoaringBitmap> bitmaps;

    /** Game {@code g} has the tags from {@code tags[starts[g]]} up to {@code tags[starts[g + 1]]}. */
    TagIndex(int games, int[] starts, int[] tags, int[] counts) {
        this.games = games;
        this.starts = starts;
        this.tags = tags;
        this.counts = counts;
        this.bitmaps = new AtomicReferenceArray<>(counts.length);
    }

    void writeTo(IndexOutput out) throws IOException {
        out.numbers(starts, games + 1);
        out.numbers(tags, starts[games]);
        out.numbers(counts, counts.length);
    }

    static TagIndex readFrom(IndexInput in) throws IOException {
        int[] starts = in.numbers();
        return new TagIndex(starts.length - 1, starts, in.numbers(), in.numbers());
    }

    /** The index with each tag under a new number, of which there are {@code size}. Several may share one. */
    TagIndex renumbered(int[] numbers, int size) {
        int[] newStarts = new int[games + 1];
        int[] newTags = new int[starts[games]];
        int[] newCounts = new int[size];
        int[] lastGameWith = new int[size];
        int used = 0;
        for (int game = 1; game <= games; game++) {
            for (int at = starts[game - 1]; at < starts[game]; at++) {
                int tag = numbers[tags[at]];
                if (lastGameWith[tag] != game) {
                    lastGameWith[tag] = game;
                    newCounts[tag]++;
                    newTags[used++] = tag;
                }
            }
            newStarts[game] = used;
        }
        return new TagIndex(games, newStarts, newTags, newCounts);
    }

    int games() {
        return games;
    }

    int count(int tag) {
        return counts[tag];
    }

    int[] tagsOf(int game) {
        return Arrays.copyOfRange(tags, starts[game], starts[game + 1]);
    }

    /** The games with a tag, which the caller must not change. Made on first use: one search needs only a few. */
    RoaringBitmap gamesWith(int tag) {
        RoaringBitmap bitmap = bitmaps.get(tag);
        if (bitmap == null) {
            bitmap = RoaringBitmap.bitmapOf(scan(tag));
            bitmaps.set(tag, bitmap);
        }
        return bitmap;
    }

    /** For each tag, how many of these games have it. */
    int[] tally(RoaringBitmap hits) {
        if (hits.getCardinality() <= games / 2) {
            return walk(hits);
        }
        int[] tally = walk(RoaringBitmap.flip(hits, 0L, games));
        for (int tag = 0; tag < tally.length; tag++) {
            tally[tag] = counts[tag] - tally[tag];
        }
        return tally;
    }

    /** Works in batches, fetching before counting, so that the processor waits for many games' memory at once. */
    private int[] walk(RoaringBitmap hits) {
        int[] tally = new int[counts.length];
        int[] batch = new int[BATCH];
        int[] sizes = new int[BATCH];
        int[] fetched = new int[BATCH * FEW];
        for (BatchIterator batches = hits.getBatchIterator(); batches.hasNext(); ) {
            int size = batches.nextBatch(batch);
            for (int i = 0; i < size; i++) {
                int game = batch[i];
                batch[i] = starts[game];
                sizes[i] = starts[game + 1] - starts[game];
            }
            int count = 0;
            for (int i = 0; i < size; i++) {
                int from = batch[i];
                if (sizes[i] <= FEW && from + FEW <= tags.length) {
                    // Copying too many and overwriting the surplus beats a loop whose end is unpredictable.
                    System.arraycopy(tags, from, fetched, count, FEW);
                    count += sizes[i];
                } else {
                    add(tags, from, from + sizes[i], tally);
                }
            }
            add(fetched, 0, count, tally);
        }
        return tally;
    }

    private static void add(int[] tags, int from, int to, int[] tally) {
        for (int at = from; at < to; at++) {
            tally[tags[at]]++;
        }
    }

    private int[] scan(int tag) {
        int[] found = new int[counts[tag]];
        int game = 0;
        for (int at = 0, size = 0; size < found.length; at++) {
            if (tags[at] == tag) {
                while (starts[game + 1] <= at) {
                    game++;
                }
                found[size++] = game;
            }
        }
        return found;
    }
}
