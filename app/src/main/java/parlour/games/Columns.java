package parlour.games;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;

/** A catalogue's other columns, what they mean, and a column for each meaning in Parlour's own unit. */
final class Columns {
    private final List<Column> all;
    private final Supplier<List<Sense>> senses;
    private final Map<Meaning, Supplier<Optional<Column>>> facts = new EnumMap<>(Meaning.class);
    private final Map<String, ColumnCells> cells;

    /** Columns that are views of others, and so have no cells of their own. */
    Columns(List<Column> all, Supplier<List<Sense>> senses, Function<Meaning, Optional<Column>> fact) {
        this(all, senses, fact, Map.of());
    }

    private Columns(
            List<Column> all,
            Supplier<List<Sense>> senses,
            Function<Meaning, Optional<Column>> fact,
            Map<String, ColumnCells> cells) {
        this.all = List.copyOf(all);
        this.senses = new Lazy<>(senses);
        this.cells = cells;
        for (Meaning meaning : Meaning.values()) {
            facts.put(meaning, new Lazy<>(() -> fact.apply(meaning)));
        }
    }

    /** The columns of one list. The meanings that were not chosen are worked out if a search needs them. */
    static Columns of(Map<String, ColumnCells> cells, int games, List<Sense> chosen) {
        Supplier<List<Sense>> senses = new Lazy<>(() -> new SenseFinder(cells, games)
                .complete(chosen).stream()
                        .filter(sense -> !sense.columns().isEmpty())
                        .toList());
        List<Column> all = new ArrayList<>();
        cells.forEach((name, own) -> all.add(new Column(
                name,
                own::text,
                game -> true,
                () -> senses.get().stream()
                        .filter(sense -> sense.columns().contains(name))
                        .findFirst()
                        .or(() -> new SenseFinder(cells, games).alike(name))
                        // A store's "required age" of 0 is true as written, though it says nothing of whom the game
                        // suits.
                        .map(sense -> Scale.of(
                                own,
                                games,
                                sense.meaning(),
                                sense.unitOrUsual(),
                                hasNoZero(sense) && !Column.words(name).contains("required")))
                        .or(() -> Scale.of(name, own, games)))));
        Function<Meaning, Optional<Column>> fact = meaning -> senses.get().stream()
                .filter(sense -> sense.meaning() == meaning)
                .findFirst()
                .map(sense -> Column.of(meaning.label(), Scale.of(meaning, spans(sense, cells, games))));
        return new Columns(all, senses, fact, cells);
    }

    List<Column> all() {
        return all;
    }

    /** The meanings that some column has. A joined catalogue has one for each of its lists. */
    List<Sense> senses() {
        return senses.get();
    }

    Optional<Column> fact(Meaning meaning) {
        return facts.getOrDefault(meaning, Optional::empty).get();
    }

    /** The cells by column, for the index. */
    Map<String, ColumnCells> cells() {
        return cells;
    }

    /** These columns less some, and less the meanings that would give those away. */
    Columns without(Set<String> hidden) {
        List<Sense> left = senses().stream()
                .filter(sense -> sense.columns().stream().noneMatch(hidden::contains))
                .toList();
        return new Columns(
                all.stream().filter(column -> !hidden.contains(column.name())).toList(),
                () -> left,
                meaning ->
                        left.stream().anyMatch(sense -> sense.meaning() == meaning) ? fact(meaning) : Optional.empty());
    }

    private static boolean hasNoZero(Sense sense) {
        return sense.meaning() != Meaning.PRICE && sense.meaning() != Meaning.HOURS_PLAYED;
    }

    private static IntFunction<Span> spans(Sense sense, Map<String, ColumnCells> cells, int games) {
        Meaning meaning = sense.meaning();
        Unit unit = sense.unitOrUsual();
        Function<String, Scale> scale =
                name -> Scale.of(cells.getOrDefault(name, new ColumnCells()), games, meaning, unit, hasNoZero(sense));
        Scale low = scale.apply(sense.low());
        Scale range = sense.isWhole() ? low : low.upTo(scale.apply(sense.high()));
        ColumnCells own = cells.getOrDefault(sense.low(), new ColumnCells());
        if (meaning == Meaning.BEST
                && Heading.of(sense.low()).stream().anyMatch(each -> each.meaning() == Meaning.PLAYERS)
                && Heading.of(sense.low()).stream().noneMatch(each -> each.meaning() == Meaning.BEST)
                && own.sample(games).stream().anyMatch(CellWords::namesTheBest)) {
            // The column of players, in which only cells such as "2-4 (best 3)" say.
            return game -> CellWords.namesTheBest(ColumnCells.measure(own.text(game))) ? range.at(game) : Span.UNKNOWN;
        }
        boolean fromOne =
                meaning == Meaning.PLAYERS && (unit == Unit.UP_TO || sense.low().isEmpty());
        double factor = unit.in(meaning.units().get(0));
        return game -> {
            Span span = range.at(game);
            if (fromOne && span.isKnown() && !(span.low() < span.high())) {
                return new Span(1, span.high());
            }
            return meaning == Meaning.AGE && span.isKnown() && span.low() == span.high()
                    ? new Span(span.low(), Double.POSITIVE_INFINITY)
                    : span.times(factor);
        };
    }
}
