package parlour.games.read;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import parlour.games.CatalogBuilder;
import parlour.games.CatalogBuilder.Spelt;
import parlour.games.Folding;
import parlour.games.Game;
import parlour.games.read.PlainScanner.Block;
import parlour.text.BadInputException;
import parlour.text.Decoding;

/**
 * Reads the plain format: a game a line, a one-word name and then its tags. While one block of a long file is added to
 * the catalogue, a second thread scans the next.
 */
final class PlainFormat {
    private static final char AMPERSAND = '\uE026';

    private final String file;
    private final CatalogBuilder builder;
    private final Notes notes = new Notes();
    private final PlainScanner scanner = new PlainScanner();
    private final @Nullable Spelt[] words = new Spelt[PlainScanner.WORDS];
    private byte[] unfinished = new byte[0];
    private long line;
    private int games;

    private PlainFormat(String file, CatalogBuilder builder) {
        this.file = file;
        this.builder = builder;
    }

    static ReadReport read(Input input, CatalogBuilder builder) throws IOException {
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
        return new ReadReport(
                input.name(),
                "plain list",
                format.games,
                "",
                List.of(),
                List.of(),
                List.of(),
                format.notes.sentences());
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
        Block block = new Block();
        boolean more = fill(block, in);
        scanner.scan(block);
        if (more) {
            ExecutorService second = Executors.newSingleThreadExecutor();
            try {
                for (Block spare = new Block(); more; ) {
                    Block next = spare;
                    more = fill(next, in);
                    CompletableFuture<Block> scanned = CompletableFuture.supplyAsync(() -> scanner.scan(next), second);
                    add(block);
                    spare = block;
                    block = scanned.join();
                }
            } finally {
                second.shutdown();
            }
        }
        add(block);
    }

    /** Fills a block with whole lines, and says whether more of the file is to come. */
    private boolean fill(Block block, InputStream in) throws IOException {
        byte[] bytes = block.bytes;
        System.arraycopy(unfinished, 0, bytes, 0, unfinished.length);
        int size = unfinished.length + in.readNBytes(bytes, unfinished.length, bytes.length - unfinished.length);
        boolean more = size == bytes.length;
        if (!more) {
            bytes[size++] = '\n';
        }
        // A CR that ends the block waits for the next, which may start with its LF.
        int end = bytes[size - 1] == '\r' ? size - 1 : size;
        while (end > 0 && bytes[end - 1] != '\n' && bytes[end - 1] != '\r') {
            end--;
        }
        block.size = end;
        unfinished = Arrays.copyOfRange(bytes, end, size);
        return more && end > 0;
    }

    private void add(Block block) {
        if (block.size == 0) {
            throw Input.recordTooLarge(file + ":" + (line + 1));
        }
        for (int mark = 0; mark < block.marked; ) {
            mark = addLine(block.bytes, block.marks, mark);
        }
    }

    /** Adds the line whose marks start here, and returns where the next line's start. */
    private int addLine(byte[] bytes, int[] marks, int first) {
        line++;
        int start = marks[first];
        int tags = marks[first + 3];
        int next = first + 4 + Math.max(tags, 0);
        if (tags == PlainScanner.UNUSUAL || games == 0) {
            readText(Decoding.lenientUtf8(bytes, start, marks[first + 2] - start));
            return next;
        }
        builder.add(bytes, start, marks[first + 1]);
        games++;
        for (int mark = first + 4; mark < next; mark++) {
            Spelt word = words[marks[mark]];
            if (word == null) {
                word = builder.spelt(scanner.word(marks[mark]));
                words[marks[mark]] = word;
            }
            builder.tag(word);
        }
        return next;
    }

    /** The slower way, for a line that may be empty, a comment or a header, or have accents, entities or a name in quotes. */
    private void readText(String written) {
        // Entities wait until the words are apart, so that &nbsp; joins two words here as it does on the quick way.
        String text = Folding.tidy(written.replace('&', AMPERSAND));
        if (text.isEmpty()) {
            return;
        }
        int quote = text.startsWith("\"") ? text.indexOf('"', 2) : -1;
        int end = quote > 0 ? quote + 1 : (text + " ").indexOf(' ');
        String name = decoded(quote > 0 ? text.substring(1, quote) : text.substring(0, end));
        List<String> tags = new ArrayList<>();
        for (String word : text.substring(end).split(" ", -1)) {
            for (String tag : decoded(word).replace(';', ',').split(",", -1)) {
                tags.add(tag.strip());
            }
        }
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

    private static String decoded(String word) {
        return Folding.tidy(word.replace(AMPERSAND, '&'));
    }
}
