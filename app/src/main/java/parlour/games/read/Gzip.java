package parlour.games.read;

import java.io.BufferedInputStream;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/** Unpacks gzip files, and spots a small one that would unpack to more than the limit. */
final class Gzip {
    private static final int BLOCK = 1 << 16;
    private static final int SIP = 512;
    private static final int FAIR_SAMPLE = 16 << 20;
    private static final int BEST_COMPRESSION = 1032;

    private Gzip() {}

    /** The unpacked bytes of every part of a gzip stream. */
    static InputStream unpacked(InputStream in) throws IOException {
        return unpacked(in, BLOCK);
    }

    /**
     * Whether a source is gzip and sure to unpack past the limit. Reading its games would tell too, but takes many times
     * longer, and the size that a file declares wraps at 4 GB. This stops looking once the source seems set to fit.
     */
    static boolean exceeds(Source source, long limit) throws IOException {
        if (source.size() <= limit / BEST_COMPRESSION) {
            return false;
        }
        AtomicLong packed = new AtomicLong();
        try (InputStream file = new BufferedInputStream(source.open());
                InputStream in = unpacked(Input.counted(file, packed::set), SIP)) {
            byte[] block = new byte[BLOCK];
            long unpacked = 0;
            for (int count; (count = in.read(block)) >= 0; ) {
                unpacked += count;
                double expected = (double) unpacked / packed.get() * source.size();
                if (unpacked > limit || (unpacked > FAIR_SAMPLE && expected < limit / 2.0)) {
                    break;
                }
            }
            return unpacked > limit;
        } catch (ZipException notGzip) {
            return false;
        }
    }

    private static InputStream unpacked(InputStream in, int buffer) throws IOException {
        // Before Java 23, a file of several parts is silently cut short wherever the stream reports nothing available.
        InputStream neverEmpty = new FilterInputStream(in) {
            @Override
            public int available() {
                return 1;
            }
        };
        return new GZIPInputStream(neverEmpty, buffer);
    }
}
