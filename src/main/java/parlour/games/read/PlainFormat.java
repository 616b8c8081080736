package parlour.games.read;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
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
    private static final int SLOTS = 1 << 12;
    private static final int PROBES = 8;

    /** Two longs hold this many ASCII characters, at seven bits each. */
    private static final int PACKED = 18;

    private static final int UNUSUAL = -1;

    private final String file;
    private final CatalogBuilder builder;
    private final Notes notes = new Notes();
    private final long[] packedWords = new long[2 * SLOTS];
    private final @Nullable Spelt[] known = new Spelt[SLOTS];
    private final Spelt[] lineTags = new Spelt[64];
    private final byte[] buffer = new byte[Input.RECORD_LIMIT + 2];
    private long line;
    private int games;

    private PlainFormat(String file, CatalogBuilder builder) {
        this.file = file;
        this.builder = builder;
    }

    static Report read(Input input, CatalogBuilder builder) throws IOException {
        if (!looksPlain(input.start(1 << 12))) {
            throw new BadInputException(input.name() + " is not in a form that Parlour knows. Write a game a line, as a"
                    + " one-word name and then its tags, or save it as CSV with a first row such as Name,Tags.");
        }
        PlainFormat format = new PlainFormat(input.name(), builder);
        format.readLines(input.bytes());
        if (format.games == 0) {
            throw new BadInputException(input.name() + " has no games in it.");
        }
        if (format.games >= 10 && builder.tagCount() > format.games * 0.8) {
            format.notes.add("Few of its tags come up twice. If these are titles of several words, save the list as CSV"
                    + " with a first row such as Name,Tags.");
        }
        return new Report(input.name(), "plain list", format.games, "", List.of(), List.of(), format.notes.sentences());
    }

    /** Any text at all would read as names and tags, so text with the marks of another format is turned away. */
    private static boolean looksPlain(String start) {
        int lines = 0;
        int marked = 0;
        for (String line : start.replace('\r', '\n').split("\n", -1)) {
            String text = line.strip();
            boolean mark = text.startsWith("- ") || text.equals("{");
            for (int at = text.indexOf(' ') + 1; at > 0 && at < text.length(); at++) {
                mark |= "{}[]<>=:|".indexOf(text.charAt(at)) >= 0;
            }
            if (!text.isEmpty() && !text.startsWith("# ")) {
                lines++;
                marked += mark ? 1 : 0;
            }
        }
        return marked * 3 <= lines;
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
        line++;
        int end = buffer[start] > '#' && games > 0 ? readAscii(start) : UNUSUAL;
        if (end == UNUSUAL) {
            end = start;
            while (buffer[end] != '\n' && buffer[end] != '\r') {
                end++;
            }
            readText(Folding.tidy(Decoding.lenientUtf8(buffer, start, end - start)));
        }
        return buffer[end] == '\r' && buffer[end + 1] == '\n' ? end + 2 : end + 1;
    }

    /** Reads an ordinary line in one pass and returns its end, or else adds nothing and returns {@link #UNUSUAL}. */
    private int readAscii(int start) {
        byte[] bytes = buffer;
        int at = start;
        while (bytes[at] > ' ') {
            at++;
        }
        int nameEnd = at;
        int tags = 0;
        for (int b = bytes[at]; b != '\n' && b != '\r'; ) {
            if (b < 0 || b == '&' || tags == lineTags.length) {
                return UNUSUAL;
            }
            int from = ++at;
            long high = 0;
            long low = 0;
            for (b = bytes[at]; b > ';' || (b > ' ' && b != ',' && b != ';' && b != '&'); b = bytes[++at]) {
                high = (high << 7) | (low >>> 57);
                low = (low << 7) | b;
            }
            if (at > from && b >= 0 && b != '&') {
                lineTags[tags++] = at - from > PACKED ? lookUp(from, at) : spelt(high, low, from, at);
            }
        }
        builder.add(bytes, start, nameEnd);
        games++;
        for (int i = 0; i < tags; i++) {
            builder.tag(lineTags[i]);
        }
        return at;
    }

    private Spelt spelt(long high, long low, int from, int to) {
        int hash = (int) (((high ^ low) * 0x9E3779B97F4A7C15L) >>> 40);
        for (int probe = 0; probe < PROBES; probe++) {
            int slot = (hash + probe) & (SLOTS - 1);
            Spelt spelt = known[slot];
            if (spelt == null) {
                packedWords[2 * slot] = high;
                packedWords[2 * slot + 1] = low;
                spelt = lookUp(from, to);
                known[slot] = spelt;
            }
            if (packedWords[2 * slot + 1] == low && packedWords[2 * slot] == high) {
                return spelt;
            }
        }
        return lookUp(from, to);
    }

    private Spelt lookUp(int from, int to) {
        return builder.spelt(new String(buffer, from, to - from, US_ASCII));
    }

    /** The slower way, for a line that may be empty, a comment or a header, or have accents, entities or a name in quotes. */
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
        } else if (games == 0 && tags.isEmpty() && ColumnWords.isIn("tags", name)) {
            throw ColumnsException.noNames(file, List.of(name));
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
