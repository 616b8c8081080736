package parlour.games;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.text.BadInputException;

/**
 * Where one list keeps one meaning.
 *
 * @param low the column with the least, or with the whole range; empty if there is none
 * @param high the column with the most, which is {@code low} again where one column says it all
 * @param unit empty while it is still to be worked out
 */
public record Sense(Meaning meaning, String low, String high, Optional<Unit> unit) {
    /** Says that a list does not have a meaning. */
    public static Sense none(Meaning meaning) {
        return new Sense(meaning, "", "", Optional.empty());
    }

    /** Reads {@code age=From}, {@code minutes=Length:hours}, {@code players=Least..Most}, or {@code price=} for none. */
    public static Sense parse(String typed) {
        String[] sides = typed.split("=", 2);
        Meaning meaning = Meaning.called(sides[0])
                .filter(unused -> sides.length == 2)
                .orElseThrow(() -> new BadInputException("\"" + typed
                        + "\" does not say what a column means. Write one of "
                        + Arrays.stream(Meaning.values()).map(Meaning::key).collect(Collectors.joining(", "))
                        + ", then = and the column, like this: minutes=Length:hours"));
        int colon = sides[1].lastIndexOf(':');
        Optional<Unit> unit = colon < 0 ? Optional.empty() : meaning.unit(sides[1].substring(colon + 1));
        String[] ends = (unit.isPresent() ? sides[1].substring(0, colon) : sides[1]).split("\\.\\.", 2);
        return new Sense(meaning, ends[0].strip(), ends[ends.length - 1].strip(), unit);
    }

    /** Its columns: none, one or two. */
    public List<String> columns() {
        return Stream.of(low, high).filter(name -> !name.isEmpty()).distinct().toList();
    }

    /** Such as "Minutes: Length (hours)". */
    public String inWords() {
        return meaning.label() + ": " + (low.isEmpty() ? "1 to " + high : String.join(" to ", columns()))
                + unit.filter(each -> each != Unit.AS_WRITTEN)
                        .map(each -> " (" + each.words() + ")")
                        .orElse("");
    }

    /** Whether one column says it all. */
    boolean isWhole() {
        return !low.isEmpty() && low.equals(high);
    }

    Unit unitOrUsual() {
        return unit.orElse(meaning.units().get(0));
    }
}
