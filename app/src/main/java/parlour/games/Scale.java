package parlour.games;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A column as numbers or as dates, so that it can be compared and sorted.
 *
 * @param spans what each game's cell measures
 * @param reader reads a value to compare with them
 */
record Scale(IntFunction<Span> spans, Function<String, Span> reader, Optional<Meaning> meaning, boolean dates) {
    /** The scale of a column with no known meaning, if most of what it says is numbers or dates. */
    static Optional<Scale> of(String name, ColumnCells cells, int games) {
        List<String> sample = cells.sample(games).stream()
                .filter(cell -> !YesOrNo.saysNothing(cell))
                .toList();
        Numbers numbers = new Numbers(sample);
        Dates calendar = new Dates(sample);
        Function<String, Span> dates = text -> calendar.read(text).orElse(Span.UNKNOWN);
        int asNumbers = readable(sample, numbers::read).size();
        int asDates = readable(sample, dates).size();
        if (Math.max(asNumbers, asDates) * 2 < sample.size()) {
            return Optional.empty();
        }
        boolean dated = asDates > asNumbers;
        Function<String, Span> reader = dated ? dates : numbers::read;
        return Optional.of(new Scale(spans(cells, reader, Heading.hasNoZero(name)), reader, Optional.empty(), dated));
    }

    /** The scale of a column with a meaning, in the column's own unit. */
    static Scale of(ColumnCells cells, int games, Meaning meaning, Unit unit, boolean zeroIsUnknown) {
        Numbers numbers = new Numbers(cells.sample(games), Optional.of(meaning), unit);
        return new Scale(spans(cells, numbers::read, zeroIsUnknown), numbers::read, Optional.of(meaning), false);
    }

    /** A meaning in the unit that Parlour compares it in. */
    static Scale of(Meaning meaning, IntFunction<Span> spans) {
        Numbers numbers =
                new Numbers(List.of(), Optional.of(meaning), meaning.units().get(0));
        return new Scale(spans, numbers::read, Optional.of(meaning), false);
    }

    /** What those of some cells that can be read measure. */
    static List<Span> readable(List<String> cells, Function<String, Span> reader) {
        Map<String, Span> seen = new HashMap<>();
        return cells.stream()
                .map(cell -> seen.computeIfAbsent(cell, reader))
                .filter(Span::isKnown)
                .toList();
    }

    /** Reads a value in the way that the column's cells are read. */
    Span read(String text) {
        return reader.apply(ColumnCells.measure(text));
    }

    Span at(int game) {
        return spans.apply(game);
    }

    boolean means(Meaning one) {
        return meaning.isPresent() && meaning.get() == one;
    }

    /** The same kind of scale, over other games. */
    Scale over(IntFunction<Span> others) {
        return new Scale(others, reader, meaning, dates);
    }

    /** The range from this column to another, as from Min Players to Max Players. */
    Scale upTo(Scale most) {
        return over(game -> new Span(at(game).low(), most.at(game).high()));
    }

    /** What the column holds, for a message. */
    String holds() {
        return dates ? "dates, such as 2015 or 2015-10-21" : "numbers";
    }

    private static IntFunction<Span> spans(ColumnCells cells, Function<String, Span> reader, boolean zeroIsUnknown) {
        @Nullable Span[] read = new Span[cells.codes()];
        return game -> {
            int code = cells.code(game);
            Span span = read[code];
            if (span == null) {
                span = reader.apply(ColumnCells.measure(cells.text(game)));
                span = zeroIsUnknown && span.high() == 0 ? Span.UNKNOWN : span;
                read[code] = span;
            }
            return span;
        };
    }
}
