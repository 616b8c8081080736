package parlour.games;

import java.io.IOException;
import java.util.Arrays;

/** A number for each game, in as few bytes as its page needs. A game that was given none has 0. */
final class Codes {
    private static final int SHIFT = 12;
    private static final int PAGE = 1 << SHIFT;
    private static final byte[] ZEROS = new byte[0];

    private byte[][] pages = new byte[0][];

    int get(int game) {
        int number = game >> SHIFT;
        return number < pages.length ? get(pages[number], game & (PAGE - 1)) : 0;
    }

    void put(int game, int code) {
        int number = game >> SHIFT;
        if (number >= pages.length) {
            int before = pages.length;
            pages = Arrays.copyOf(pages, number + 1 + number / 2);
            Arrays.fill(pages, before, pages.length, ZEROS);
        }
        int width = code < 1 << 8 ? 1 : code < 1 << 16 ? 2 : 4;
        if (pages[number].length < width * PAGE) {
            byte[] wider = new byte[width * PAGE];
            for (int slot = 0; slot < PAGE; slot++) {
                put(wider, slot, get(pages[number], slot));
            }
            pages[number] = wider;
        }
        put(pages[number], game & (PAGE - 1), code);
    }

    void writeTo(IndexOutput out) throws IOException {
        out.number(pages.length);
        for (byte[] page : pages) {
            out.bytes(page, page.length);
        }
    }

    static Codes readFrom(IndexInput in) throws IOException {
        Codes codes = new Codes();
        codes.pages = new byte[in.number()][];
        for (int number = 0; number < codes.pages.length; number++) {
            codes.pages[number] = in.bytes();
        }
        return codes;
    }

    private static int get(byte[] page, int slot) {
        int width = page.length >> SHIFT;
        int code = 0;
        for (int at = slot * width, end = at + width; at < end; at++) {
            code = code << 8 | (page[at] & 0xFF);
        }
        return code;
    }

    private static void put(byte[] page, int slot, int code) {
        int width = page.length >> SHIFT;
        for (int at = slot * width + width - 1, rest = code; at >= slot * width; at--, rest >>>= 8) {
            page[at] = (byte) rest;
        }
    }
}
