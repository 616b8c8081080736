package parlour.games;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import parlour.games.CatalogBuilder.Spelt;

/** Joins catalogues into one, in which a game that several of them have appears once. */
public final class Merger {
    /** The column of a joined catalogue that names the catalogues which have each game. */
    public static final String SOURCES = "Found in";

    private static final String BETWEEN_SOURCES = ", ";

    /** One of the lists, with its own number for each joined game. */
    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Part(String name, Catalog catalog, int[] numbers) {
        boolean has(int game) {
            return numbers[game] != Pairing.ABSENT;
        }
    }

    /** One list's share of a joined column. */
    private record Share(Part part, Column column) {}

    private final List<Part> parts = new ArrayList<>();
    private final int size;

    private Merger(Map<String, Catalog> catalogs) {
        Pairing pairing = new Pairing(List.copyOf(catalogs.values()));
        size = pairing.size();
        catalogs.forEach((name, catalog) ->
                parts.add(new Part(name.replace(',', ' '), catalog, pairing.numbersIn(parts.size()))));
    }

    /** Joins catalogues, keyed by their names. Where two disagree about a column, the earlier one is believed. */
    public static Catalog merge(Map<String, Catalog> catalogs, Aliases aliases) {
        if (catalogs.size() == 1) {
            return catalogs.values().iterator().next();
        }
        Merger merger = new Merger(catalogs);
        return merger.tagged(aliases).with(merger.columns());
    }

    /** The catalogues that a game was found in, if it comes from a joined one. */
    public static List<String> sources(Catalog catalog, int game) {
        for (Column column : catalog.columns()) {
            if (column.name().equals(SOURCES)) {
                return List.of(column.text(game).split(BETWEEN_SOURCES, -1));
            }
        }
        return List.of();
    }

    private Catalog tagged(Aliases aliases) {
        CatalogBuilder builder = new CatalogBuilder(aliases);
        List<List<Spelt>> spellings = parts.stream()
                .map(part -> part.catalog().vocabulary().labels().stream()
                        .map(builder::spelt)
                        .toList())
                .toList();
        for (int game = 0; game < size; game++) {
            boolean named = false;
            for (int list = 0; list < parts.size(); list++) {
                Part part = parts.get(list);
                if (part.has(game)) {
                    if (!named) {
                        builder.add(part.catalog().name(part.numbers()[game]));
                        named = true;
                    }
                    for (int tag : part.catalog().index().tagsOf(part.numbers()[game])) {
                        builder.tag(spellings.get(list).get(tag));
                    }
                }
            }
        }
        return builder.build();
    }

    /** Columns with one name become one, unless they differ in meaning or unit as Playtime and Play time do. */
    private Columns columns() {
        Map<String, String> names = new HashMap<>();
        Map<String, List<Share>> shares = new LinkedHashMap<>();
        List<Sense> senses = new ArrayList<>();
        for (Part part : parts) {
            Map<String, String> joinedNames = new HashMap<>();
            for (Column column : part.catalog().columns()) {
                String kind = part.catalog().senses().stream()
                        .filter(sense -> sense.columns().contains(column.name())
                                && sense.meaning().units().size() > 2)
                        .map(sense -> " " + sense.meaning() + sense.unitOrUsual())
                        .collect(Collectors.joining());
                String key = Folding.letters(column.name()) + kind;
                boolean clash =
                        shares.containsKey(column.name()) || column.name().equals(SOURCES);
                String name = names.computeIfAbsent(
                        key, unused -> clash ? column.name() + " (" + part.name() + ")" : column.name());
                shares.computeIfAbsent(name, unused -> new ArrayList<>()).add(new Share(part, column));
                joinedNames.put(column.name(), name);
            }
            part.catalog()
                    .senses()
                    .forEach(sense -> senses.add(new Sense(
                            sense.meaning(),
                            joinedNames.getOrDefault(sense.low(), ""),
                            joinedNames.getOrDefault(sense.high(), ""),
                            sense.unit())));
        }
        List<Column> columns = new ArrayList<>();
        shares.forEach((name, own) -> columns.add(joined(name, own)));
        IntFunction<String> sources = game -> parts.stream()
                .filter(part -> part.has(game))
                .map(Part::name)
                .collect(Collectors.joining(BETWEEN_SOURCES));
        columns.add(new Column(SOURCES, sources, game -> true, Optional::empty));
        return new Columns(columns, () -> senses, this::fact);
    }

    private Optional<Column> fact(Meaning meaning) {
        List<Share> shares = parts.stream()
                .flatMap(part -> part.catalog().fact(meaning).map(column -> new Share(part, column)).stream())
                .toList();
        return scale(shares).map(scale -> Column.of(meaning.label(), scale));
    }

    private static Column joined(String name, List<Share> shares) {
        IntFunction<String> texts = game -> {
            for (Share share : shares) {
                String text = share.part().has(game)
                        ? share.column().text(share.part().numbers()[game])
                        : "";
                if (!text.isEmpty()) {
                    return text;
                }
            }
            return "";
        };
        return new Column(
                name,
                texts,
                game -> shares.stream().anyMatch(share -> share.part().has(game)),
                () -> scale(shares));
    }

    /** Each list's cells are read in that list's way, since one may have decimal commas or put the day first. */
    private static Optional<Scale> scale(List<Share> shares) {
        List<Scale> scales = shares.stream()
                .flatMap(share -> share.column().scale().stream())
                .toList();
        return scales.stream()
                .filter(Scale::dates)
                .findFirst()
                .or(() -> scales.stream().findFirst())
                .map(kind -> kind.over(game -> {
                    for (Share share : shares) {
                        Scale scale = share.column().scale().orElse(null);
                        if (scale != null && share.part().has(game)) {
                            int own = share.part().numbers()[game];
                            // Among dates, a list that gives only years has read them as numbers.
                            Span span = scale.dates() == kind.dates()
                                    ? scale.at(own)
                                    : kind.read(share.column().text(own));
                            if (span.isKnown()) {
                                return span;
                            }
                        }
                    }
                    return Span.UNKNOWN;
                }));
    }
}
