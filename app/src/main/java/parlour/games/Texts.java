package parlour.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import parlour.text.Decoding;

/** A growing list of strings, packed as bytes: a million of them are a few thousand objects, not two million. */
final class Texts {
    private static final int PAGE = 1024;
    private static final int[] ALL_EMPTY = new int[PAGE];

    private final List<byte[]> fullPages = new ArrayList<>();
    private final List<int[]> fullEnds = new ArrayList<>();
    private byte[] page = new byte[64];
    private int[] ends = new int[PAGE];
    private int used;
    private int size;

    void add(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        add(bytes, 0, bytes.length);
    }

    /** Adds text that is still as the file had it; it is decoded only if someone asks for it. */
    void add(byte[] bytes, int from, int to) {
        int length = to - from;
        if (used + length > page.length) {
            page = Arrays.copyOf(page, Math.max(used + length, used + used / 2));
        }
        System.arraycopy(bytes, from, page, used, length);
        used += length;
        ends[size++ & (PAGE - 1)] = used;
        if ((size & (PAGE - 1)) == 0) {
            fullPages.add(Arrays.copyOf(page, used));
            fullEnds.add(ends);
            ends = new int[PAGE];
            used = 0;
        }
    }

    /** Puts a text at an index past the end, leaving any between empty. */
    void put(int index, String text) {
        while (size < index) {
            if (size % PAGE == 0 && index - size >= PAGE) {
                fullPages.add(page);
                fullEnds.add(ALL_EMPTY);
                size += PAGE;
            } else {
                add(page, 0, 0);
            }
        }
        add(text);
    }

    /** The text at an index, which is empty past the end. */
    String get(int index) {
        if (index >= size) {
            return "";
        }
        int number = index / PAGE;
        int slot = index % PAGE;
        boolean full = number < fullPages.size();
        int[] pageEnds = full ? fullEnds.get(number) : ends;
        int start = slot == 0 ? 0 : pageEnds[slot - 1];
        return Decoding.lenientUtf8(full ? fullPages.get(number) : page, start, pageEnds[slot] - start);
    }
}
