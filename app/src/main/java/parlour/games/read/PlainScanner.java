package parlour.games.read;

import java.util.Arrays;

/**
 * Finds the lines and words in blocks of the plain format, and gives each different word a number. It makes no strings,
 * since making millions of them would take most of a search's time.
 */
final class PlainScanner {
    /** How many numbers there are for words. */
    static final int WORDS = 1 << 13;

    /** In place of a line's number of tags: it must be read as text, for it has accents, quotes or the like. */
    static final int UNUSUAL = -1;

    private static final int PROBES = 8;
    private static final int MOST_TAGS = 60;

    /** Two longs hold this many ASCII characters, at seven bits each. */
    private static final int LONGEST_WORD = 18;

    /** What a block of empty lines needs, and no other needs more. */
    private static final int MOST_MARKS = 4 * (Input.RECORD_LIMIT + 3) + MOST_TAGS;

    /** Whole lines of a file, and what was found in them. */
    static final class Block {
        final byte[] bytes = new byte[Input.RECORD_LIMIT + 2];
        int size;

        /** For each line: its start, its name's end, its end, its number of tags, and then each tag's number. */
        int[] marks = new int[1 << 10];

        int marked;
    }

    private final long[] packed = new long[2 * WORDS];

    /** Fills in a block's marks. */
    Block scan(Block block) {
        block.marked = 0;
        for (int at = 0; at < block.size; ) {
            if (block.marked + MOST_TAGS + 4 > block.marks.length) {
                block.marks = Arrays.copyOf(block.marks, Math.min(block.marks.length * 4, MOST_MARKS));
            }
            at = scanLine(block, at);
        }
        return block;
    }

    /** The word with a number that has been seen in a block's marks. */
    String word(int number) {
        StringBuilder word = new StringBuilder();
        for (long high = packed[2 * number], low = packed[2 * number + 1]; (high | low) != 0; high >>>= 7) {
            word.append((char) (low & 0x7F));
            low = (low >>> 7) | (high << 57);
        }
        return word.reverse().toString();
    }

    /** Marks the line that starts here, and returns where the next one starts. */
    private int scanLine(Block block, int start) {
        byte[] bytes = block.bytes;
        int[] marks = block.marks;
        int first = block.marked;
        int at = start;
        while (bytes[at] > ' ') {
            at++;
        }
        marks[first] = start;
        marks[first + 1] = at;
        int tags = 0;
        boolean usual = bytes[start] > '#';
        for (int b = bytes[at]; b != '\n' && b != '\r'; ) {
            usual &= b >= 0 && b != '&';
            int from = ++at;
            long high = 0;
            long low = 0;
            for (b = bytes[at]; b > ';' || (b > ' ' && b != ',' && b != ';' && b != '&'); b = bytes[++at]) {
                high = (high << 7) | (low >>> 57);
                low = (low << 7) | b;
            }
            if (usual && at > from) {
                int number = at - from <= LONGEST_WORD ? numberOf(high, low) : UNUSUAL;
                marks[first + 4 + tags++] = number;
                usual = number != UNUSUAL && tags < MOST_TAGS;
            }
        }
        marks[first + 2] = at;
        marks[first + 3] = usual ? tags : UNUSUAL;
        block.marked = first + 4 + (usual ? tags : 0);
        return bytes[at] == '\r' && bytes[at + 1] == '\n' ? at + 2 : at + 1;
    }

    /** A word's number is its place in a hash table, from which nothing is ever moved. */
    private int numberOf(long high, long low) {
        int hash = (int) (((high ^ low) * 0x9E3779B97F4A7C15L) >>> 48);
        for (int probe = 0; probe < PROBES; probe++) {
            int slot = (hash + probe) & (WORDS - 1);
            if (packed[2 * slot + 1] == 0) {
                packed[2 * slot] = high;
                packed[2 * slot + 1] = low;
            }
            if (packed[2 * slot + 1] == low && packed[2 * slot] == high) {
                return slot;
            }
        }
        return UNUSUAL;
    }
}
