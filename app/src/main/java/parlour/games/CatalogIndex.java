package parlour.games;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A catalogue as it lies in memory, in a file, so that a search need not read the list again. It is only ever a cache.
 * The first section has the names and the tags, and each column has one of its own.
 */
public final class CatalogIndex {
    /** Raise the number when the layout changes, or what a list is read as. */
    private static final String VERSION = "Parlour index 1 of ";

    /**
     * What an index had.
     *
     * @param catalog empty if a column that is wanted was too bulky to be indexed
     */
    public record Found(Optional<Catalog> catalog) {}

    private CatalogIndex() {}

    /** Writes a catalogue that was read without aliases, and without its {@code bulky} columns. */
    public static void write(OutputStream stream, String stamp, Catalog catalog, Set<String> bulky) throws IOException {
        IndexOutput out = new IndexOutput(stream);
        out.text(VERSION + stamp);
        Map<String, ColumnCells> columns = catalog.others().cells();
        out.number(columns.size());
        for (String column : columns.keySet()) {
            out.text(column);
            out.number(bulky.contains(column) ? 1 : 0);
        }
        for (Meaning meaning : Meaning.values()) {
            Sense sense = catalog.sense(meaning);
            out.text(sense.low());
            out.text(sense.high());
            out.text(sense.unitOrUsual().key());
        }
        out.number(catalog.vocabulary().labels().size());
        for (int tag = 0; tag < catalog.vocabulary().labels().size(); tag++) {
            out.text(catalog.vocabulary().tag(tag).key());
            out.text(catalog.vocabulary().tag(tag).label());
        }
        catalog.index().writeTo(out);
        catalog.names().writeTo(out);
        out.endSection();
        for (ColumnCells cells : columns.values()) {
            cells.writeTo(out);
            out.endSection();
        }
    }

    /** Reads the columns that are wanted and those with a meaning, unless the index is missing, stale or damaged. */
    public static Optional<Found> read(Path file, String stamp, Predicate<String> wanted) {
        try (FileChannel channel = FileChannel.open(file)) {
            IndexInput in = new IndexInput(channel);
            return in.text().equals(VERSION + stamp) ? Optional.of(new Found(read(in, wanted))) : Optional.empty();
        } catch (IOException e) {
            return Optional.empty();
        }
    }

    private static Optional<Catalog> read(IndexInput in, Predicate<String> wanted) throws IOException {
        List<String> columns = new ArrayList<>();
        for (int left = in.number(); left > 0; left--) {
            columns.add(in.text());
            if (in.number() != 0 && wanted.test(columns.get(columns.size() - 1))) {
                return Optional.empty();
            }
        }
        List<Sense> senses = new ArrayList<>();
        List<String> meant = new ArrayList<>();
        for (Meaning meaning : Meaning.values()) {
            Sense sense = new Sense(meaning, in.text(), in.text(), meaning.unit(in.text()));
            senses.add(sense);
            meant.add(sense.low());
            meant.add(sense.high());
        }
        List<Tag> tags = new ArrayList<>();
        for (int left = in.number(); left > 0; left--) {
            tags.add(new Tag(in.text(), in.text()));
        }
        TagIndex index = TagIndex.readFrom(in);
        Texts names = Texts.readFrom(in);
        Map<String, ColumnCells> cells = new LinkedHashMap<>();
        for (String column : columns) {
            in.skipTo(cells.size() + 1);
            cells.put(
                    column,
                    meant.contains(column) || wanted.test(column) ? ColumnCells.readFrom(in) : new ColumnCells());
        }
        return Optional.of(new Catalog(
                names, new Vocabulary(tags, Aliases.NONE), index, Columns.of(cells, index.games(), senses)));
    }
}
