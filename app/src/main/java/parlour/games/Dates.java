package parlour.games;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads dates as one column writes them, as numbers of the form yyyymmdd. A year or a month is a span of days. */
final class Dates {
    private static final String TIME = "(?:[t ,].*)?";
    private static final Pattern YEAR_FIRST =
            Pattern.compile("(\\d{4})(?:[-/.](\\d\\d?)(?:[-/.](\\d\\d?)" + TIME + ")?)?");
    private static final Pattern COMPACT = Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)t\\d+");
    private static final Pattern YEAR_LAST = Pattern.compile("(\\d\\d?)([-/.])(\\d\\d?)[-/.](\\d{4})" + TIME);
    private static final Pattern NAMED =
            Pattern.compile("(?:(\\d\\d?)[-. ]+)?([a-z]{3,10})[-., ]+(?:(\\d\\d?)[a-z]{0,2}[, ]+)?(\\d{4})");
    private static final List<String> MONTHS = List.of(
            "jan.*",
            "fe[bv].*",
            "mar.*",
            "a[pv]r.*",
            "ma[yi]",
            "jun.*|juin",
            "jul.*|juil.*",
            "aug.*|aout",
            "sep.*",
            "o[ck]t.*",
            "nov.*",
            "de[cz].*");

    private boolean dayFirst;
    private boolean monthFirst;

    /** Learns from a column's cells whether {@code 01/02/2024} is in January or in February. */
    Dates(List<String> cells) {
        for (String cell : cells) {
            Matcher date = YEAR_LAST.matcher(cell);
            if (date.matches()) {
                dayFirst |= number(date, 1) > 12 || date.group(2).equals(".");
                monthFirst |= number(date, 3) > 12;
            }
        }
    }

    /** Reads a cell, or a value to compare with cells, that is already in small letters. */
    Optional<Span> read(String text) {
        for (Pattern pattern : List.of(YEAR_FIRST, COMPACT)) {
            Matcher date = pattern.matcher(text);
            if (date.matches()) {
                return span(number(date, 1), number(date, 2), number(date, 3));
            }
        }
        Matcher date = YEAR_LAST.matcher(text);
        if (date.matches()) {
            // Where the column does not show which comes first, only the year is certain.
            return dayFirst == monthFirst
                    ? span(number(date, 4), 0, 0)
                    : span(number(date, 4), number(date, dayFirst ? 3 : 1), number(date, dayFirst ? 1 : 3));
        }
        date = NAMED.matcher(text);
        return date.matches() && month(date.group(2)) > 0
                ? span(number(date, 4), month(date.group(2)), Math.max(number(date, 1), number(date, 3)))
                : Optional.empty();
    }

    /** The number of the month with this name, or 0. */
    static int month(String name) {
        for (int month = 1; month <= MONTHS.size(); month++) {
            if (name.matches(MONTHS.get(month - 1))) {
                return month;
            }
        }
        return 0;
    }

    private static Optional<Span> span(int year, int month, int day) {
        if (month > 12 || day > 31) {
            return Optional.empty();
        }
        int first = year * 10_000 + Math.max(month, 1) * 100 + Math.max(day, 1);
        int last = year * 10_000 + (month == 0 ? 12 : month) * 100 + (day == 0 ? 31 : day);
        return Optional.of(new Span(first, last));
    }

    private static int number(Matcher date, int group) {
        return date.group(group) == null ? 0 : Integer.parseInt(date.group(group));
    }
}
