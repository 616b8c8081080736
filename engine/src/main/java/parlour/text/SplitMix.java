package parlour.text;

import java.util.random.RandomGenerator;

/**
 * Seeded random numbers that are the same on the JVM and in the browser, by the SplitMix64 method. They are also the
 * numbers of Java 17's {@code SplittableRandom}, which the seeds in released saves rely on. It is for one thread.
 */
public final class SplitMix implements RandomGenerator {
    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;
    private static final int FEWEST_BIT_CHANGES = 24;

    private final long stride;
    private long position;

    public SplitMix(long seed) {
        this(seed, GOLDEN_RATIO);
    }

    private SplitMix(long seed, long stride) {
        this.position = seed;
        this.stride = stride;
    }

    /** A generator whose numbers have nothing to do with this one's. */
    public SplitMix split() {
        long seed = nextLong();
        long odd = fold(fold(fold(advance(), 33) * 0xff51afd7ed558ccdL, 33) * 0xc4ceb9fe1a85ec53L, 33) | 1;
        boolean tooRegular = Long.bitCount(fold(odd, 1)) < FEWEST_BIT_CHANGES;
        return new SplitMix(seed, tooRegular ? odd ^ 0xaaaaaaaaaaaaaaaaL : odd);
    }

    @Override
    public long nextLong() {
        return fold(fold(fold(advance(), 30) * 0xbf58476d1ce4e5b9L, 27) * 0x94d049bb133111ebL, 31);
    }

    @Override
    public int nextInt() {
        return (int) ((fold(fold(advance(), 33) * 0x62a9d9ed799705f5L, 28) * 0xcb24d0a5c88c35b3L) >>> 32);
    }

    // The rest are spelt out because the browser's class library derives them in other ways than the JVM's.

    @Override
    public boolean nextBoolean() {
        return nextInt() < 0;
    }

    @Override
    public double nextDouble() {
        return (nextLong() >>> 11) * 0x1.0p-53;
    }

    @Override
    public int nextInt(int bound) {
        return nextInt(0, bound);
    }

    @Override
    public int nextInt(int origin, int bound) {
        int size = bound - origin;
        if (origin >= bound || size < 0) {
            throw new IllegalArgumentException("Cannot draw from " + origin + " up to " + bound);
        }
        if ((size & (size - 1)) == 0) {
            return origin + (nextInt() & (size - 1));
        }
        while (true) {
            int drawn = nextInt() >>> 1;
            // A draw from the last, incomplete run of the range would favour small numbers.
            if (drawn - drawn % size <= Integer.MAX_VALUE - (size - 1)) {
                return origin + drawn % size;
            }
        }
    }

    @Override
    public long nextLong(long bound) {
        return nextLong(0, bound);
    }

    @Override
    public long nextLong(long origin, long bound) {
        long size = bound - origin;
        if (origin >= bound || size < 0) {
            throw new IllegalArgumentException("Cannot draw from " + origin + " up to " + bound);
        }
        if ((size & (size - 1)) == 0) {
            return origin + (nextLong() & (size - 1));
        }
        while (true) {
            long drawn = nextLong() >>> 1;
            long offset = drawn % size;
            if (drawn - offset <= Long.MAX_VALUE - (size - 1)) {
                return origin + offset;
            }
        }
    }

    private long advance() {
        position += stride;
        return position;
    }

    private static long fold(long bits, int shift) {
        return bits ^ (bits >>> shift);
    }
}
