package parlour.games.read;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.games.CatalogBuilder;
import parlour.games.CatalogBuilder.Spelt;
import parlour.games.Folding;
import parlour.games.Game;
import parlour.text.BadInputException;
import parlour.text.Decoding;

/**
 * Reads the plain format: a game a line, a one-word name and then its tags. It works on bytes, and makes a string only
 * for a tag that it has not met, since making millions of them would take most of the time.
 */
final class PlainFormat {
    private static final int SLOTS = 1 << 13;
    private static final int PROBES = 8;

    private static final class Known {
        private final byte[] bytes;
        private final Spelt spelt;

        Known(byte[] bytes, Spelt spelt) {
            this.bytes = bytes;
            this.spelt = spelt;
        }
    }

    private final String file;
    private final CatalogBuilder builder;
    private final Notes notes = new Notes();
    private final @Nullable Known[] known = new Known[SLOTS];
    private final byte[] buffer = new byte[Input.RECORD_LIMIT + 2];
    private long line;
    private int games;

    private PlainFormat(String file, CatalogBuilder builder) {
        this.file = file;
        this.builder = builder;
    }

    static Report read(Input input, CatalogBuilder builder) throws IOException {
        PlainFormat format = new PlainFormat(input.name(), builder);
        format.readLines(input.bytes());
        if (format.games == 0) {
            throw new BadInputException(input.name() + " has no games in it.");
        }
        return new Report(input.name(), "plain list", format.games, "", List.of(), List.of(), format.notes.sentences());
    }

    private void readLines(InputStream in) throws IOException {
        int size = 0;
        boolean more = true;
        while (more) {
            size += in.readNBytes(buffer, size, buffer.length - size);
            more = size == buffer.length;
            if (!more) {
                buffer[size++] = '\n';
            }
            // A CR that ends the buffer waits for the next, which may start with its LF.
            int end = buffer[size - 1] == '\r' ? size - 1 : size;
            while (end > 0 && buffer[end - 1] != '\n' && buffer[end - 1] != '\r') {
                end--;
            }
            if (end == 0) {
                throw Input.recordTooLarge(file + ":" + (line + 1));
            }
            for (int at = 0; at < end; ) {
                at = readLine(at);
            }
            size -= end;
            System.arraycopy(buffer, end, buffer, 0, size);
        }
    }

    /** Reads the line that starts here, and returns where the next one starts. */
    private int readLine(int start) {
        byte[] bytes = buffer;
        int end = start;
        int bits = 0;
        for (byte b = bytes[end]; b > '\r' || (b != '\n' && b != '\r'); b = bytes[++end]) {
            bits |= b;
        }
        line++;
        if (bits < 0 || bytes[start] <= '#' || games == 0) {
            readText(Folding.tidy(Decoding.lenientUtf8(bytes, start, end - start)));
        } else {
            readAscii(start, end);
        }
        return bytes[end] == '\r' && bytes[end + 1] == '\n' ? end + 2 : end + 1;
    }

    private void readAscii(int start, int end) {
        byte[] bytes = buffer;
        int at = start;
        while (bytes[at] > ' ') {
            at++;
        }
        builder.add(bytes, start, at);
        games++;
        while (at < end) {
            int from = ++at;
            int hash = 0;
            for (byte b; at < end && ((b = bytes[at]) > ';' || !isGap(b)); at++) {
                hash = hash * 31 + b;
            }
            if (at > from) {
                builder.tag(spelt(from, at, hash));
            }
        }
    }

    private static boolean isGap(byte b) {
        return b <= ' ' || b == ',' || b == ';';
    }

    private Spelt spelt(int from, int to, int hash) {
        for (int probe = 0; probe < PROBES; probe++) {
            int slot = (((hash * 0x9E3779B9) >>> 16) + probe) & (SLOTS - 1);
            Known entry = known[slot];
            if (entry == null) {
                entry = new Known(Arrays.copyOfRange(buffer, from, to), lookUp(from, to));
                known[slot] = entry;
            }
            if (isAt(entry.bytes, from, to)) {
                return entry.spelt;
            }
        }
        return lookUp(from, to);
    }

    private boolean isAt(byte[] word, int from, int to) {
        if (word.length != to - from) {
            return false;
        }
        for (int i = 0; i < word.length; i++) {
            if (word[i] != buffer[from + i]) {
                return false;
            }
        }
        return true;
    }

    private Spelt lookUp(int from, int to) {
        return builder.spelt(new String(buffer, from, to - from, US_ASCII));
    }

    /** The slower way, for a line that may be empty, a comment or a header, or have accents or a name in quotes. */
    private void readText(String text) {
        if (text.isEmpty()) {
            return;
        }
        int quote = text.startsWith("\"") ? text.indexOf('"', 2) : -1;
        int end = quote > 0 ? quote + 1 : (text + " ").indexOf(' ');
        String name = quote > 0 ? text.substring(1, quote) : text.substring(0, end);
        List<String> tags = new ArrayList<>(
                List.of(text.substring(end).replace(',', ' ').replace(';', ' ').split(" ", -1)));
        tags.removeIf(String::isEmpty);
        if (name.equals("#")) {
            notes.add("Skipped", "comment", "starting with #", line);
        } else if (games == 0
                && !tags.isEmpty()
                && ColumnWords.isSureName(name)
                && ColumnWords.holdsTags(tags.get(0))) {
            notes.add("Skipped", "line", "of headings", line);
        } else {
            builder.add(new Game(name, tags));
            games++;
        }
    }
}
