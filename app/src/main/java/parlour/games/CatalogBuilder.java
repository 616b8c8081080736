package parlour.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Collects games one at a time, merging the spellings of their tags. It builds one catalogue. */
public final class CatalogBuilder {
    /** One way of writing a tag. A reader that keeps these need not decode the same bytes twice. */
    public static final class Spelt {
        private final String text;
        private final int tag;
        private int uses;

        private Spelt(String text, int tag) {
            this.text = text;
            this.tag = tag;
        }
    }

    private static final int NO_TAG = -1;

    private final Aliases aliases;
    private final Texts names = new Texts();
    private final Map<String, Texts> details = new LinkedHashMap<>();
    private final Map<String, Spelt> spellings = new LinkedHashMap<>();
    private final Map<String, Integer> ids = new LinkedHashMap<>();
    private int[] starts = new int[64];
    private int[] tags = new int[64];
    private int[] counts = new int[64];
    private int[] lastGameWith = new int[64];
    private int games;
    private int used;

    public CatalogBuilder(Aliases aliases) {
        this.aliases = aliases;
    }

    /** Adds a whole game. */
    public void add(Game game) {
        game.details()
                .forEach((column, value) ->
                        details.computeIfAbsent(column, unused -> new Texts()).put(games, value));
        names.add(game.name());
        begin();
        for (String tag : game.tags()) {
            tag(spelt(tag));
        }
    }

    /** Adds a game whose name is a range of bytes. Its tags follow through {@link #tag}. */
    public void add(byte[] name, int from, int to) {
        names.add(name, from, to);
        begin();
    }

    /** Makes a column known even if no game has anything in it. */
    public void column(String name) {
        details.computeIfAbsent(name, unused -> new Texts());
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
        starts[games] = used;
        List<Column> columns = new ArrayList<>();
        for (Map.Entry<String, Texts> column : details.entrySet()) {
            columns.add(new Column(column.getKey(), column.getValue(), games));
        }
        TagIndex index = new TagIndex(games, starts, tags, Arrays.copyOf(counts, ids.size()));
        return new Catalog(names, new Vocabulary(labelled(), aliases), index, columns);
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
