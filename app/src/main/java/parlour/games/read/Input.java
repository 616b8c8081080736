package parlour.games.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import java.util.function.LongConsumer;
import parlour.text.Decoding;
import parlour.text.TooLargeException;

/** A stream of bytes whose start can be looked at before deciding how to read it. */
final class Input {
    /** The most that one game's entry may take up. */
    static final int RECORD_LIMIT = 1 << 20;

    private static final int HEAD = RECORD_LIMIT + (1 << 16);

    private final String name;
    private final byte[] head;
    private final InputStream rest;

    private Input(String name, byte[] head, InputStream rest) {
        this.name = name;
        this.head = head;
        this.rest = rest;
    }

    static Input of(String name, InputStream in) throws IOException {
        return new Input(name, in.readNBytes(HEAD), in);
    }

    /** The stream, telling a listener the running total of its bytes. The listener may throw to stop it. */
    static InputStream counted(InputStream in, LongConsumer listener) {
        return new BlockStream() {
            private long total;

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = in.read(into, offset, length);
                total += Math.max(count, 0);
                listener.accept(total);
                return count;
            }
        };
    }

    static TooLargeException recordTooLarge(String place) {
        return new TooLargeException(place + ": this entry is larger than the limit of 1 MB for one game.");
    }

    String name() {
        return name;
    }

    boolean startsWith(String bytes) {
        return latin1(bytes.length()).equals(bytes);
    }

    /** The first bytes, a character each. */
    String latin1(int length) {
        return new String(head, 0, Math.min(length, head.length), ISO_8859_1);
    }

    /** The first bytes as text. */
    String start(int length) {
        return Decoding.lenientUtf8(head, 0, Math.min(length, head.length));
    }

    /** As much of the start as can be looked at, which is enough for any one entry. */
    String start() {
        return start(HEAD);
    }

    InputStream bytes() {
        return new SequenceInputStream(new ByteArrayInputStream(head), rest);
    }

    /** The same text as UTF-8 with no byte-order mark, if it is UTF-16 or has one. */
    Input withoutMarks() throws IOException {
        Optional<Charset> wide = Decoding.utf16(head, head.length);
        Input narrow = wide.isPresent() ? from(wide.get()) : this;
        int marks = 0;
        while (narrow.latin1(12).startsWith("\u00EF\u00BB\u00BF", marks)) {
            marks += 3;
        }
        return marks == 0
                ? narrow
                : new Input(name, Arrays.copyOfRange(narrow.head, marks, narrow.head.length), narrow.rest);
    }

    /** The same text with its first bytes swapped for others, and more added at the end. */
    Input framed(int dropped, String before, String after) throws IOException {
        InputStream middle = bytes();
        middle.skipNBytes(dropped);
        return of(name, new SequenceInputStream(new SequenceInputStream(utf8(before), middle), utf8(after)));
    }

    /** The text of bytes in another encoding, as UTF-8. */
    Input from(Charset charset) throws IOException {
        Reader reader = new InputStreamReader(bytes(), charset);
        return of(name, new BlockStream() {
            private final char[] chars = new char[8192];
            private InputStream pending = InputStream.nullInputStream();

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                if (pending.available() == 0) {
                    int count = reader.read(chars, 0, chars.length - 1);
                    if (count < 0) {
                        return -1;
                    }
                    if (Character.isHighSurrogate(chars[count - 1])) {
                        count += Math.max(0, reader.read(chars, count, 1));
                    }
                    pending = utf8(new String(chars, 0, count));
                }
                return pending.read(into, offset, length);
            }
        });
    }

    private static InputStream utf8(String text) {
        return new ByteArrayInputStream(text.getBytes(UTF_8));
    }

    /** A stream that is written for reading in blocks. */
    abstract static class BlockStream extends InputStream {
        @Override
        public abstract int read(byte[] into, int offset, int length) throws IOException;

        @Override
        public int read() throws IOException {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 0xFF;
        }
    }
}
