package parlour.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import parlour.text.Printable;

/** Collects games one at a time, merging the spellings of their tags. It builds one catalogue. */
public final class CatalogBuilder {
    /** One way of writing a tag. A reader that keeps these need not decode the same bytes twice. */
    public static final class Spelt {
        private final String text;
        private final int tag;
        private int uses;
        private int lastGame;

        private Spelt(String text, int tag) {
            this.text = text;
            this.tag = tag;
        }
    }

    private static final int NO_TAG = -1;

    /** A column is bulky, as descriptions and addresses are, once it has this much and this much more for each game. */
    private static final int BULK = 1 << 20;

    private static final int BULK_A_GAME = 48;

    private final Aliases aliases;
    private final Texts names = new Texts();
    private final Map<String, ColumnCells> details = new LinkedHashMap<>();
    private final Set<String> dropped = new HashSet<>();
    private Predicate<String> keptIfBulky = column -> true;
    private final Map<String, Spelt> spellings = new LinkedHashMap<>();
    private final Map<String, Integer> ids = new LinkedHashMap<>();
    private int[] starts = new int[64];
    private int[] tags = new int[64];
    private int[] counts = new int[64];
    private int[] lastGameWith = new int[64];
    private int longestCell = Integer.MAX_VALUE;
    private int games;
    private int used;

    public CatalogBuilder(Aliases aliases) {
        this.aliases = aliases;
    }

    /** From now on, empties any column that turns out to be bulky, unless it is one of these. */
    public void dropBulkyColumnsExcept(Predicate<String> kept) {
        keptIfBulky = kept;
    }

    /** From now on, keeps only the start of a long cell in a game that is added whole, and an ellipsis. */
    public void shortenCellsTo(int characters) {
        longestCell = characters;
    }

    /** The columns that were emptied for their bulk. */
    public Set<String> dropped() {
        return dropped;
    }

    /** Adds a whole game. */
    public void add(Game game) {
        add(game.name());
        for (String tag : game.tags()) {
            tag(spelt(tag));
        }
        game.details().forEach((name, text) -> {
            if (!dropped.contains(name)) {
                ColumnCells column = column(name);
                cell(
                        column,
                        column.codeOf(text.length() > longestCell ? Printable.shortened(text, longestCell) : text));
                if (column.characters() > BULK + (long) BULK_A_GAME * games && !keptIfBulky.test(name)) {
                    details.put(name, new ColumnCells());
                    dropped.add(name);
                }
            }
        });
    }

    /** Adds a game by its name. Its tags and cells follow through {@link #tag} and {@link #cell}. */
    public void add(String name) {
        names.add(name);
        begin();
    }

    /** Gives the latest game a cell, by the code that the column has for its text. */
    public void cell(ColumnCells column, int code) {
        column.put(games - 1, code);
    }

    /** Adds a game whose name is a range of bytes. Its tags follow through {@link #tag}. */
    public void add(byte[] name, int from, int to) {
        names.add(name, from, to);
        begin();
    }

    /** The cells of a column, which is known from now on even if no game has anything in it. */
    public ColumnCells column(String name) {
        return details.computeIfAbsent(name, unused -> new ColumnCells());
    }

    /** The handle for a spelling. */
    public Spelt spelt(String text) {
        Spelt known = spellings.get(text);
        if (known == null) {
            String key = aliases.keyOf(text);
            known = new Spelt(Folding.tidy(text), key.isEmpty() ? NO_TAG : idOf(key));
            spellings.put(text, known);
        }
        return known;
    }

    /** Gives the latest game a tag, unless it has it already. */
    public void tag(Spelt spelt) {
        int tag = spelt.tag;
        if (spelt.lastGame == games) {
            return;
        }
        spelt.lastGame = games;
        spelt.uses++;
        if (tag == NO_TAG || lastGameWith[tag] == games) {
            return;
        }
        lastGameWith[tag] = games;
        counts[tag]++;
        if (used == tags.length) {
            tags = Arrays.copyOf(tags, used + used / 2);
        }
        tags[used++] = tag;
    }

    /** How many different tags there have been. */
    public int tagCount() {
        return ids.size();
    }

    /** The catalogue of all that was added. */
    public Catalog build() {
        return build(List.of(), List.of());
    }

    /** The catalogue, with its columns in an order, and with any meanings that are not left to be worked out. */
    public Catalog build(List<String> order, List<Sense> chosen) {
        starts[games] = used;
        Map<String, ColumnCells> columns = new LinkedHashMap<>();
        order.forEach(name -> columns.put(name, column(name)));
        columns.putAll(details);
        columns.values().forEach(ColumnCells::finish);
        TagIndex index = new TagIndex(games, starts, tags, Arrays.copyOf(counts, ids.size()));
        return new Catalog(names, new Vocabulary(labelled(), aliases), index, Columns.of(columns, games, chosen));
    }

    private List<Tag> labelled() {
        Map<String, Integer> uses = new HashMap<>();
        String[] commonest = new String[ids.size()];
        int[] most = new int[ids.size()];
        for (Spelt spelt : spellings.values()) {
            int total = uses.getOrDefault(spelt.text, 0) + spelt.uses;
            uses.put(spelt.text, total);
            if (spelt.tag != NO_TAG && (commonest[spelt.tag] == null || total > most[spelt.tag])) {
                commonest[spelt.tag] = spelt.text;
                most[spelt.tag] = total;
            }
        }
        List<Tag> labelled = new ArrayList<>();
        for (String key : ids.keySet()) {
            labelled.add(new Tag(key, aliases.labelOf(key).orElse(commonest[labelled.size()])));
        }
        return labelled;
    }

    private void begin() {
        if (games + 1 == starts.length) {
            starts = Arrays.copyOf(starts, games + games / 2);
        }
        starts[games++] = used;
    }

    private int idOf(String key) {
        int next = ids.size();
        if (next == counts.length) {
            counts = Arrays.copyOf(counts, next * 2);
            lastGameWith = Arrays.copyOf(lastGameWith, next * 2);
        }
        Integer known = ids.putIfAbsent(key, next);
        return known == null ? next : known;
    }
}
