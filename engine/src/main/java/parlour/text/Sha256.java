package parlour.text;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The SHA-256 hash of FIPS 180-4. A browser offers its own only to secure pages, and never at once. */
public final class Sha256 {
    private static final int BLOCK = 64;
    private static final int[] START = new int[8];
    private static final int[] ROUNDS = new int[64];

    // The standard's constants are the fractions of the roots of the first primes.
    static {
        for (int number = 2, found = 0; found < ROUNDS.length; number++) {
            int factor = 2;
            while (number % factor != 0) {
                factor++;
            }
            if (factor == number) {
                if (found < START.length) {
                    START[found] = fraction(Math.sqrt(number));
                }
                ROUNDS[found++] = fraction(Math.cbrt(number));
            }
        }
    }

    private Sha256() {}

    /** The hash of a text's UTF-8, as 64 hexadecimal digits. */
    public static String hex(String text) {
        return hex(text.getBytes(StandardCharsets.UTF_8));
    }

    /** The hash of some bytes, as 64 hexadecimal digits. */
    public static String hex(byte[] bytes) {
        StringBuilder digits = new StringBuilder();
        for (byte part : of(bytes)) {
            digits.append(Character.forDigit(part >> 4 & 15, 16)).append(Character.forDigit(part & 15, 16));
        }
        return digits.toString();
    }

    /** The 32 bytes of the hash. */
    public static byte[] of(byte[] bytes) {
        int[] hash = START.clone();
        int[] schedule = new int[ROUNDS.length];
        int whole = bytes.length - bytes.length % BLOCK;
        for (int at = 0; at < whole; at += BLOCK) {
            absorb(hash, schedule, bytes, at);
        }
        byte[] tail = padded(Arrays.copyOfRange(bytes, whole, bytes.length), bytes.length * 8L);
        for (int at = 0; at < tail.length; at += BLOCK) {
            absorb(hash, schedule, tail, at);
        }
        byte[] digest = new byte[32];
        for (int i = 0; i < digest.length; i++) {
            digest[i] = (byte) (hash[i / 4] >>> (24 - i % 4 * 8));
        }
        return digest;
    }

    private static byte[] padded(byte[] rest, long bits) {
        byte[] tail = Arrays.copyOf(rest, rest.length < BLOCK - Long.BYTES ? BLOCK : 2 * BLOCK);
        tail[rest.length] = (byte) 0x80;
        for (int i = 0; i < Long.BYTES; i++) {
            tail[tail.length - 1 - i] = (byte) (bits >>> (8 * i));
        }
        return tail;
    }

    private static void absorb(int[] hash, int[] schedule, byte[] bytes, int start) {
        for (int i = 0, at = start; i < 16; i++, at += 4) {
            schedule[i] =
                    bytes[at] << 24 | (bytes[at + 1] & 255) << 16 | (bytes[at + 2] & 255) << 8 | (bytes[at + 3] & 255);
        }
        for (int i = 16; i < schedule.length; i++) {
            int early = schedule[i - 15];
            int late = schedule[i - 2];
            schedule[i] = schedule[i - 16]
                    + (turn(early, 7) ^ turn(early, 18) ^ (early >>> 3))
                    + schedule[i - 7]
                    + (turn(late, 17) ^ turn(late, 19) ^ (late >>> 10));
        }
        int a = hash[0], b = hash[1], c = hash[2], d = hash[3], e = hash[4], f = hash[5], g = hash[6], h = hash[7];
        for (int i = 0; i < schedule.length; i++) {
            int first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[i] + schedule[i];
            int second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
            h = g;
            g = f;
            f = e;
            e = d + first;
            d = c;
            c = b;
            b = a;
            a = first + second;
        }
        int[] gained = {a, b, c, d, e, f, g, h};
        for (int i = 0; i < hash.length; i++) {
            hash[i] += gained[i];
        }
    }

    private static int turn(int word, int bits) {
        return word >>> bits | word << (32 - bits);
    }

    private static int fraction(double root) {
        return (int) (long) (root % 1 * 0x1.0p32);
    }
}
