package parlour.games;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** An unchanging list of games, numbered from 0, that any number of threads may search. */
public final class Catalog {
    private final Texts names;
    private final Vocabulary vocabulary;
    private final TagIndex index;
    private final Columns columns;
    private @Nullable Texts foldedNames;

    Catalog(Texts names, Vocabulary vocabulary, TagIndex index, Columns columns) {
        this.names = names;
        this.vocabulary = vocabulary;
        this.index = index;
        this.columns = columns;
    }

    /** A catalogue of these games, in this order. */
    public static Catalog of(List<Game> games) {
        CatalogBuilder builder = new CatalogBuilder(Aliases.NONE);
        games.forEach(builder::add);
        return builder.build();
    }

    /** Those of any tagged things, such as stories, that a typed query like {@code funny -scary} finds. */
    public static <T> List<T> filter(List<T> things, Function<T, List<String>> tags, String typed) {
        Catalog catalog =
                of(things.stream().map(thing -> new Game("", tags.apply(thing))).toList());
        List<T> found = new ArrayList<>();
        for (int game : catalog.find(TypedQuery.parse(typed, catalog)).numbers()) {
            found.add(things.get(game));
        }
        return found;
    }

    /** How many games there are. */
    public int size() {
        return index.games();
    }

    /** The name of the game with this number. */
    public String name(int game) {
        return Folding.tidy(names.get(game));
    }

    /** The tags of the game with this number, in their commonest spellings. */
    public List<String> tagsOf(int game) {
        List<String> tags = new ArrayList<>();
        for (int tag : index.tagsOf(game)) {
            tags.add(vocabulary.tag(tag).label());
        }
        return tags;
    }

    /** All that is known of the game with this number. */
    public Game game(int game) {
        Map<String, String> details = new LinkedHashMap<>();
        for (Column column : columns()) {
            String value = column.text(game);
            if (!value.isEmpty()) {
                details.put(column.name(), value);
            }
        }
        return new Game(name(game), tagsOf(game), details);
    }

    /** Every tag with its number of games, commonest first. */
    public List<TagCount> tags() {
        return find(Query.EVERYTHING).tags();
    }

    /** The tag that a spelling stands for, if any game has it. */
    public Optional<Tag> tag(String spelling) {
        int id = vocabulary.idOf(spelling);
        return id == Vocabulary.UNKNOWN ? Optional.empty() : Optional.of(vocabulary.tag(id));
    }

    /** The file's columns other than the name and the tags. */
    public List<Column> columns() {
        return columns.all();
    }

    /** What those columns mean. A joined catalogue has the senses of each of its lists. */
    public List<Sense> senses() {
        return columns.senses();
    }

    /** Where one list keeps a meaning, which may be nowhere. */
    public Sense sense(Meaning meaning) {
        return senses().stream()
                .filter(sense -> sense.meaning() == meaning)
                .findFirst()
                .orElse(Sense.none(meaning));
    }

    /** A meaning as one column in Parlour's own unit, however the lists keep it, if any of them does. */
    public Optional<Column> fact(Meaning meaning) {
        return columns.fact(meaning);
    }

    /** Whether any game has a tag. */
    public boolean hasTags() {
        return !vocabulary.labels().isEmpty();
    }

    /** The same games with no trace of some columns. */
    public Catalog without(Set<String> hidden) {
        return hidden.isEmpty() ? this : with(columns.without(hidden));
    }

    /** The same games, with the tags merged that the user says are the same. */
    public Catalog with(Aliases aliases) {
        if (aliases.isEmpty()) {
            return this;
        }
        Map<String, Integer> ids = new HashMap<>();
        List<Tag> merged = new ArrayList<>();
        int[] numbers = new int[vocabulary.labels().size()];
        for (int id = 0; id < numbers.length; id++) {
            Tag tag = aliases.of(vocabulary.tag(id));
            numbers[id] = ids.computeIfAbsent(tag.key(), unused -> merged.size());
            if (numbers[id] == merged.size()) {
                merged.add(tag);
            }
        }
        TagIndex renumbered = merged.size() == numbers.length ? index : index.renumbered(numbers, merged.size());
        return new Catalog(names, new Vocabulary(merged, aliases), renumbered, columns);
    }

    Catalog with(Columns others) {
        return new Catalog(names, vocabulary, index, others);
    }

    Columns others() {
        return columns;
    }

    Texts names() {
        return names;
    }

    /** The games that answer a query. */
    public Matches find(Query query) {
        return Matches.of(this, query);
    }

    Vocabulary vocabulary() {
        return vocabulary;
    }

    TagIndex index() {
        return index;
    }

    /** Each name as {@link Folding#letters} has it, worked out on first use. */
    synchronized Texts foldedNames() {
        if (foldedNames == null) {
            Texts folded = new Texts();
            for (int game = 0; game < size(); game++) {
                folded.add(Folding.letters(name(game)));
            }
            foldedNames = folded;
        }
        return foldedNames;
    }
}
