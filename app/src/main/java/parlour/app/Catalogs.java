package parlour.app;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import parlour.games.Aliases;
import parlour.games.Catalog;
import parlour.games.CatalogBuilder;
import parlour.games.Merger;
import parlour.games.read.CatalogReader;
import parlour.games.read.ReadOptions;
import parlour.games.read.Source;
import parlour.library.CatalogShelf;
import parlour.library.Entry;
import parlour.text.BadInputException;

/** The library's catalogues as a server searches them: kept in memory, and read again when a file changes. */
public final class Catalogs {
    /** Store descriptions make up most of a large list, and the page has no room for them. */
    public static final int LONGEST_DETAIL = 200;

    /**
     * One of the user's catalogues.
     *
     * @param catalog its games, unless it cannot be read
     * @param problem why it cannot, or empty
     * @param hidden the columns that guests do not see
     */
    public record Shelved(String name, boolean shown, Optional<Catalog> catalog, String problem, Set<String> hidden) {}

    /**
     * The games that one visitor may search.
     *
     * @param sources the catalogues that they come from, or none for the sample
     */
    public record Searchable(Catalog catalog, List<Shelved> sources) {}

    private record Loaded(String stamp, Optional<Catalog> catalog, String problem) {}

    private record Joined(List<Shelved> sources, boolean host, String aliases) {}

    private final CatalogShelf shelf;
    private final Cache<Path, Loaded> loaded = Caffeine.newBuilder().build();

    // One is what the host sees, and the other what guests do.
    private final Cache<Joined, Catalog> joined =
            Caffeine.newBuilder().maximumSize(2).build();

    public Catalogs(CatalogShelf shelf) {
        this.shelf = shelf;
    }

    /** All of the user's catalogues for the host; for a guest, those that have been shown; or else the sample. */
    public Searchable searchable(boolean host) {
        List<Shelved> sources = shelved(host).stream()
                .filter(source -> source.catalog().isPresent())
                .toList();
        return new Searchable(joined.get(new Joined(sources, host, stamp(shelf.aliasFile())), this::join), sources);
    }

    private Catalog join(Joined lists) {
        Map<String, Catalog> parts = new LinkedHashMap<>();
        for (Shelved list : lists.sources()) {
            parts.put(list.name(), list.catalog().orElseThrow().without(lists.host() ? Set.of() : list.hidden()));
        }
        return parts.isEmpty() ? read(CatalogShelf.sample()) : Merger.merge(parts, aliases());
    }

    /** The user's catalogues, with or without those that are hidden from guests. */
    public List<Shelved> shelved(boolean hiddenToo) {
        List<Entry> entries = shelf.entries();
        loaded.asMap().keySet().retainAll(entries.stream().map(Entry::path).toList());
        List<Shelved> shelved = new ArrayList<>();
        for (Entry entry : entries) {
            boolean shown = shelf.isShown(entry);
            if (shown || hiddenToo) {
                Loaded current = current(entry);
                Set<String> hidden = current.catalog()
                        .map(catalog -> shelf.hiddenColumns(entry.name(), catalog))
                        .orElse(Set.of());
                shelved.add(new Shelved(entry.name(), shown, current.catalog(), current.problem(), hidden));
            }
        }
        return shelved;
    }

    /** What is wrong with the alias file, if anything. The games are searched without it until it is mended. */
    public Optional<String> aliasProblem() {
        try {
            shelf.aliases();
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    private Aliases aliases() {
        return aliasProblem().isPresent() ? Aliases.NONE : shelf.aliases();
    }

    private Loaded current(Entry entry) {
        String stamp = stamp(entry.path()) + stamp(shelf.aliasFile());
        return loaded.asMap().compute(entry.path(), (path, before) -> {
            if (before != null && before.stamp().equals(stamp)) {
                return before;
            }
            try {
                Catalog catalog = shelf.indexed(entry, ReadOptions.DEFAULT.withAliases(aliases()))
                        .orElseGet(() -> read(Source.of(path).called(entry.name())));
                return new Loaded(stamp, Optional.of(catalog), "");
            } catch (BadInputException e) {
                return new Loaded(stamp, Optional.empty(), String.valueOf(e.getMessage()));
            }
        });
    }

    private Catalog read(Source source) {
        CatalogBuilder builder = new CatalogBuilder(aliases());
        builder.shortenCellsTo(LONGEST_DETAIL + 1);
        return CatalogReader.reading(
                        builder, CatalogReader.stream(source, ReadOptions.DEFAULT.allowingNoTags(), builder::add))
                .catalog();
    }

    /** Whether a detail of a game in one of these catalogues has lost its end, and so has an ellipsis past the limit. */
    public static boolean isCutShort(String detail) {
        return detail.endsWith("…") && detail.codePointCount(0, detail.length()) > LONGEST_DETAIL;
    }

    private static String stamp(Path file) {
        try {
            BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
            return now.fileKey() + " " + now.size() + " " + now.lastModifiedTime();
        } catch (IOException e) {
            return "missing";
        }
    }
}
