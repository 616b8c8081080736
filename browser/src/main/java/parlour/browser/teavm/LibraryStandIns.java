package parlour.browser.teavm;

import java.io.ByteArrayOutputStream;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.teavm.jso.JSBody;

/** The parts of Java's library that the engine uses and TeaVM lacks or gets wrong, so that the engine can be ordinary Java. */
public final class LibraryStandIns {
    private LibraryStandIns() {}

    @StandsIn(String.class)
    public static Stream<String> lines(String text) {
        List<String> lines = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '\n' || c == '\r') {
                lines.add(text.substring(start, at));
                at += text.startsWith("\r\n", at) ? 1 : 0;
                start = at + 1;
            }
        }
        if (start < text.length()) {
            lines.add(text.substring(start));
        }
        return lines.stream();
    }

    // TeaVM's own take only a few characters for white space.

    @StandsIn(String.class)
    public static String strip(String text) {
        return stripTrailing(stripLeading(text));
    }

    @StandsIn(String.class)
    public static String stripLeading(String text) {
        int start = 0;
        while (start < text.length() && isWhitespace(text.charAt(start))) {
            start++;
        }
        return text.substring(start);
    }

    @StandsIn(String.class)
    public static String stripTrailing(String text) {
        int end = text.length();
        while (end > 0 && isWhitespace(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(0, end);
    }

    @StandsIn(String.class)
    public static boolean isBlank(String text) {
        return stripLeading(text).isEmpty();
    }

    @StandsIn(Character.class)
    public static boolean isWhitespace(int character) {
        if (character < 0x1680) {
            return (character >= '\t' && character <= '\r') || (character >= 0x1C && character <= ' ');
        }
        return character <= 0x3000 && character != 0x2007 && character != 0x202F && Character.isSpaceChar(character);
    }

    // Unicode counts more characters for these than their categories show.

    @StandsIn(Character.class)
    public static boolean isUpperCase(int character) {
        return character < 128 ? character >= 'A' && character <= 'Z' : has(character, "Uppercase");
    }

    @StandsIn(Character.class)
    public static boolean isLowerCase(int character) {
        return character < 128 ? character >= 'a' && character <= 'z' : has(character, "Lowercase");
    }

    @StandsIn(Character.class)
    public static boolean isAlphabetic(int character) {
        return character < 128 ? Character.isLetter(character) : has(character, "Alphabetic");
    }

    @JSBody(
            params = {"character", "property"},
            script = "return new RegExp('\\\\p{' + property + '}', 'u').test(String.fromCodePoint(character));")
    private static native boolean has(int character, String property);

    @StandsIn(Character.class)
    public static String toString(int codePoint) {
        return new String(Character.toChars(codePoint));
    }

    /** By the method that {@link Random} specifies, so that a seed gives the same words on both targets. */
    @StandsIn(Random.class)
    public static int nextInt(Random random, int bound) {
        if (bound <= 0) {
            throw new IllegalArgumentException("Cannot draw below " + bound);
        }
        while (true) {
            int drawn = random.nextInt() >>> 1;
            if (Integer.bitCount(bound) == 1) {
                return drawn >>> (31 - Integer.numberOfTrailingZeros(bound));
            } else if (drawn - drawn % bound <= Integer.MAX_VALUE - (bound - 1)) {
                return drawn % bound;
            }
        }
    }

    /** TeaVM's own, like its iterator's {@code remove}, can leave a hole. */
    @StandsIn(ArrayDeque.class)
    public static <T> boolean removeIf(ArrayDeque<T> deque, Predicate<T> goes) {
        int size = deque.size();
        for (int left = size; left > 0; left--) {
            T first = deque.remove();
            if (!goes.test(first)) {
                deque.add(first);
            }
        }
        return deque.size() < size;
    }

    @StandsIn(ByteArrayOutputStream.class)
    public static void writeBytes(ByteArrayOutputStream out, byte[] bytes) {
        out.write(bytes, 0, bytes.length);
    }
}
