package parlour.games;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A column of numbers or of dates, read once so that it can be compared and sorted. */
final class Scale {
    private static final int SAMPLE = 2000;
    private static final int LONGEST_MEASURE = 40;

    private final Function<String, Optional<Span>> reader;
    private final boolean dates;
    private final @Nullable Span[] spans;

    private Scale(Function<String, Optional<Span>> reader, boolean dates, Texts cells, int size) {
        this.reader = reader;
        this.dates = dates;
        this.spans = new Span[size];
        Map<String, Optional<Span>> seen = new HashMap<>();
        for (int game = 0; game < size; game++) {
            spans[game] = seen.computeIfAbsent(cells.get(game), this::read).orElse(null);
        }
    }

    /** The scale of a column, if most of what it holds is numbers or dates. */
    static Optional<Scale> of(Texts cells, int size) {
        List<String> sample = new ArrayList<>();
        for (int game = 0; game < size && sample.size() < SAMPLE; game++) {
            String cell = cells.get(game);
            if (!cell.isEmpty()) {
                sample.add(cell.length() > LONGEST_MEASURE ? "" : Folding.plain(cell));
            }
        }
        Numbers numbers = new Numbers(sample);
        Dates dates = new Dates(sample);
        long asNumbers =
                sample.stream().flatMap(cell -> numbers.read(cell).stream()).count();
        long asDates =
                sample.stream().flatMap(cell -> dates.read(cell).stream()).count();
        if (Math.max(asNumbers, asDates) * 2 < Math.max(1, sample.size())) {
            return Optional.empty();
        }
        boolean dated = asDates > asNumbers;
        return Optional.of(new Scale(dated ? dates::read : numbers::read, dated, cells, size));
    }

    /** Reads a value in the way that the column's cells are read. */
    Optional<Span> read(String text) {
        return text.length() > LONGEST_MEASURE ? Optional.empty() : reader.apply(Folding.plain(text));
    }

    @Nullable
    Span at(int game) {
        return spans[game];
    }

    /** What the column holds, for a message. */
    String holds() {
        return dates ? "dates, such as 2015 or 2015-10-21" : "numbers";
    }
}
