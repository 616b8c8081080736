package parlour.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import parlour.text.Decoding;

/** A growing list of strings, packed as bytes: a million of them are a few thousand objects, not two million. */
final class Texts {
    private static final int PAGE = 1024;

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

    int size() {
        return size;
    }

    void writeTo(IndexOutput out) throws IOException {
        out.number(size);
        for (int number = 0; number < fullPages.size(); number++) {
            out.bytes(fullPages.get(number), fullPages.get(number).length);
            out.numbers(fullEnds.get(number), PAGE);
        }
        out.bytes(page, used);
        out.numbers(ends, PAGE);
    }

    static Texts readFrom(IndexInput in) throws IOException {
        Texts texts = new Texts();
        texts.size = in.number();
        for (int left = texts.size / PAGE; left > 0; left--) {
            texts.fullPages.add(in.bytes());
            texts.fullEnds.add(in.numbers());
        }
        texts.page = in.bytes();
        texts.used = texts.page.length;
        texts.ends = in.numbers();
        return texts;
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
