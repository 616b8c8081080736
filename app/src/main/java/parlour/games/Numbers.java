package parlour.games;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads numbers as one column writes them: {@code 8,79}, {@code £1,299.50}, {@code 2-4}, {@code 8+}, {@code 1h 30m}. */
final class Numbers {
    private static final String NUMBER =
            "(\\d{1,18}(?:[.,]\\d{1,18}|[ ']\\d{3}){0,6}(?:e[-+]?\\d{1,2})?|[.,]\\d{1,18})";
    private static final Pattern RANGE = Pattern.compile("(ab |from |des |ages? )?(-)?\\p{Sc}? ?" + NUMBER
            + "(?: ?(?:[-–—−~]|\\.\\.|to|bis|a) ?" + NUMBER + ")? ?(\\+)? ?(?:[\\p{Sc}%]|\\p{L}{1,12}\\.?)? ?(\\+)?");
    private static final Pattern HOURS =
            Pattern.compile(NUMBER + " ?(?:h|hrs?|hours?|std\\.?|stunden?|heures?)(?: ?(\\d{1,2}) ?(?:m\\p{L}*)?)?");
    private static final Pattern CLOCK = Pattern.compile("(\\d{1,6}):(\\d\\d)(?::(\\d\\d))?");
    private static final Pattern COMMA_IS_DECIMAL =
            Pattern.compile(",(\\d{1,2}|\\d{4,})(?![\\d,])|\\b0,|\\.\\d{3}[.,]");
    private static final Pattern POINT_IS_DECIMAL =
            Pattern.compile("\\.(\\d{1,2}|\\d{4,})(?![\\d.])|\\b0\\.|,\\d{3}[.,]");

    private final boolean decimalComma;
    private final boolean inMinutes;

    /** Learns from a column's cells whether {@code 1,234} is more than a thousand, and whether it holds times. */
    Numbers(List<String> cells) {
        decimalComma = count(cells, COMMA_IS_DECIMAL) > count(cells, POINT_IS_DECIMAL);
        inMinutes = cells.stream().anyMatch(cell -> cell.matches(".*\\d ?(m|mins?\\.?|minute[ns]?)"));
    }

    /** Reads a cell, or a value to compare with cells, that is already in small letters. */
    Optional<Span> read(String text) {
        Matcher hours = HOURS.matcher(text);
        if (hours.matches()) {
            double minutes = hours.group(2) == null ? 0 : value(hours.group(2));
            double total = value(hours.group(1)) * 60 + minutes;
            return Double.isNaN(total) ? Optional.empty() : Optional.of(Span.of(inMinutes ? total : total / 60));
        }
        Matcher clock = CLOCK.matcher(text);
        if (clock.matches()) {
            double seconds = clock.group(3) == null ? 0 : value(clock.group(3));
            return Optional.of(Span.of(value(clock.group(1)) + value(clock.group(2)) / 60 + seconds / 3600));
        }
        Matcher range = RANGE.matcher(text);
        if (!range.matches()) {
            return Optional.empty();
        }
        double low = value(range.group(3)) * (range.group(2) == null ? 1 : -1);
        double high = range.group(4) == null ? low : value(range.group(4));
        boolean open = range.group(1) != null || range.group(5) != null || range.group(6) != null;
        return low <= high ? Optional.of(new Span(low, open ? Double.POSITIVE_INFINITY : high)) : Optional.empty();
    }

    private double value(String number) {
        String digits = number.replace(" ", "").replace("'", "");
        boolean marked = digits.indexOf(',') >= 0 || digits.indexOf('.') >= 0;
        boolean comma = marked
                && (COMMA_IS_DECIMAL.matcher(digits).find()
                        || (decimalComma && !POINT_IS_DECIMAL.matcher(digits).find()));
        try {
            return Double.parseDouble(comma ? digits.replace(".", "").replace(',', '.') : digits.replace(",", ""));
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    private static long count(List<String> cells, Pattern sign) {
        return cells.stream().filter(cell -> sign.matcher(cell).find()).count();
    }
}
