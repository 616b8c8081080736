package parlour.games.read;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;
import parlour.games.Catalog;
import parlour.games.CatalogBuilder;
import parlour.games.Game;
import parlour.text.BadInputException;
import parlour.text.TextFiles;
import parlour.text.TooLargeException;

/** Reads a list of games in any format that Parlour knows, going by what is in the file and never by its name. */
public final class CatalogReader {
    /**
     * A catalogue, and what was found out while reading it.
     *
     * @param bulky the columns that were not wanted, and took too much memory to keep
     */
    public record Reading(Catalog catalog, ReadReport report, Set<String> bulky) {}

    private static final int MOST_WRAPPINGS = 3;
    private static final int GLANCE = 1 << 14;
    private static final Pattern FENCED = Pattern.compile("\\s*+```\\w*+\\s++[\\[{<]");
    private static final Pattern JSON = Pattern.compile(
            "(?s)(?:\\s++|//[^\n]*+|/\\*.*?\\*/){0,99}+(?:\\{\\s*+(?:[\"'}/]|u'|\\w++\\s*+:|$)|\\[\\s*+(?:[\\[\\]{\"'/]|null|$))");
    private static final Pattern XML = Pattern.compile("\\s*+<(?:[?!]|[\\w:]++[\\s>/])");

    private final ReadOptions options;
    private final CatalogBuilder builder;
    private final @Nullable Consumer<Game> stream;

    private CatalogReader(ReadOptions options, @Nullable Consumer<Game> stream) {
        this.options = options;
        this.builder = new CatalogBuilder(options.aliases());
        this.stream = stream;
    }

    /** Reads a whole file into memory. */
    public static Reading read(Source source, ReadOptions options) {
        CatalogReader reader = new CatalogReader(options, null);
        reader.builder.dropBulkyColumnsExcept(options.keep());
        return reading(reader.builder, reader.open(source));
    }

    /** What a builder that was given a file's games comes to. */
    public static Reading reading(CatalogBuilder builder, ReadReport report) {
        return new Reading(builder.build(report.otherColumns(), report.senses()), report, builder.dropped());
    }

    /** Hands over a file's games one at a time. The file may still be refused after some have been handed over. */
    public static ReadReport stream(Source source, ReadOptions options, Consumer<Game> games) {
        return new CatalogReader(options, games).open(source);
    }

    private ReadReport open(Source source) {
        try (InputStream in = source.open()) {
            if (source.size() > options.limit() || Gzip.exceeds(source, options.limit())) {
                throw tooLarge(source.name());
            }
            return unpack(source.name(), Input.counted(in, options.progress()), 0)
                    .choosing(options.senses());
        } catch (EOFException | ZipException e) {
            throw new BadInputException(source.name() + " is damaged or cut short. Export or download it again.", e);
        } catch (IOException e) {
            throw TextFiles.cannotRead(source.name(), e);
        }
    }

    private ReadReport unpack(String name, InputStream in, int wrappings) throws IOException {
        Input input = Input.of(name, limited(name, in, 0));
        if (wrappings < MOST_WRAPPINGS && input.startsWith("\u001F\u008B")) {
            return unpack(name, Gzip.unpacked(input.bytes()), wrappings + 1);
        }
        if (wrappings < MOST_WRAPPINGS && input.startsWith("PK\u0003\u0004")) {
            Path copy = Files.createTempFile("parlour", ".zip");
            try {
                try (OutputStream out = Files.newOutputStream(copy)) {
                    input.bytes().transferTo(out);
                }
                return unzip(name, copy, wrappings);
            } finally {
                Files.deleteIfExists(copy);
            }
        }
        if (input.startsWith("\u00D0\u00CF\u0011\u00E0")) {
            throw new BadInputException(
                    name + " is an old or locked Office file. Save it as xlsx or CSV and try again.");
        }
        return readText(input.withoutMarks());
    }

    private ReadReport unzip(String name, Path copy, int wrappings) throws IOException {
        // Windows does not write names in UTF-8, and the only ones that matter here are ASCII.
        try (ZipFile zip = new ZipFile(copy.toFile(), StandardCharsets.ISO_8859_1)) {
            List<? extends ZipEntry> files = zip.stream()
                    .filter(entry -> !entry.isDirectory() && !entry.getName().startsWith("__MACOSX"))
                    .sorted(Comparator.comparing(ZipEntry::getName))
                    .toList();
            if (files.stream().anyMatch(entry -> entry.getName().startsWith("xl/"))) {
                // The sizes that a zip file declares may be lies, so they are counted.
                long size = 0;
                for (ZipEntry entry : files) {
                    InputStream part = limited(name, zip.getInputStream(entry), size);
                    size += entry.getName().endsWith(".xml")
                            ? XlsxFormat.inspect(part, name)
                            : part.transferTo(OutputStream.nullOutputStream());
                }
                Rows rows = new Rows(name, options, games(), null);
                XlsxFormat.read(copy, name, zip.getEntry("xl/styles.xml") != null, rows);
                return rows.finish("Excel workbook");
            }
            if (files.size() != 1) {
                throw new BadInputException(name + " is a zip file or a document, but not an Excel workbook."
                        + " Save it as xlsx or CSV, or unpack it and name one of its files.");
            }
            return unpack(name, zip.getInputStream(files.get(0)), wrappings + 1);
        } catch (IllegalArgumentException e) {
            throw new ZipException(e.getMessage());
        }
    }

    private ReadReport readText(Input input) throws IOException {
        String start = input.start(GLANCE);
        if (isBinary(start) || start.startsWith("%PDF-") || start.startsWith("{\\rtf")) {
            throw new BadInputException(
                    input.name() + " is not a list of games. Parlour reads plain text, CSV, xlsx, JSON and XML.");
        }
        if (FENCED.matcher(start).lookingAt()) {
            throw new BadInputException(input.name() + " has lines of ``` around its list. Delete them and try again.");
        }
        if (input.startsWith(StoredFormat.START)) {
            return StoredFormat.read(input, games());
        }
        Rows rows = new Rows(input.name(), options, games(), stream == null ? builder : null);
        if (JSON.matcher(start).lookingAt()) {
            if (PythonLines.fits(input)) {
                PythonLines.read(input, rows);
                return rows.finish("Python dicts, one a line");
            }
            return rows.finish(JsonFormat.read(input, rows));
        }
        if (XML.matcher(start).lookingAt()) {
            return rows.finish(XmlFormat.read(input, rows));
        }
        Optional<CsvFormat> table = mayBeATable(start) ? CsvFormat.of(input, options) : Optional.empty();
        if (table.isPresent()) {
            table.get().read(input, rows);
            return rows.finish(table.get().name());
        }
        ReadReport report = PlainFormat.read(input, builder);
        if (stream != null) {
            Catalog catalog = builder.build();
            for (int game = 0; game < catalog.size(); game++) {
                stream.accept(catalog.game(game));
            }
        }
        return report;
    }

    /** One stray control code is forgiven; a picture or a database has them all through. */
    private static boolean isBinary(String start) {
        int codes = 0;
        for (int i = 0; i < start.length(); i++) {
            codes += start.charAt(i) < '\t' ? 1 : 0;
        }
        return codes > 1 && codes * 200 > start.length();
    }

    private boolean mayBeATable(String start) {
        for (String separator : List.of(",", ";", "\t", "|")) {
            if (start.contains(separator)) {
                return true;
            }
        }
        return options.namesColumns()
                || ColumnWords.nameRank(start.strip().lines().findFirst().orElse("")) != ColumnWords.NOT_A_NAME;
    }

    private Consumer<Game> games() {
        return stream == null ? builder::add : stream;
    }

    private InputStream limited(String name, InputStream in, long already) {
        return Input.counted(in, total -> {
            if (already + total > options.limit()) {
                throw tooLarge(name);
            }
        });
    }

    private TooLargeException tooLarge(String name) {
        long limit = options.limit();
        String size = limit >= 1 << 30 ? (limit >> 30) + " GB" : (limit >> 20) + " MB";
        return new TooLargeException(name + " is larger than the limit of " + size + ", once unpacked.");
    }
}
