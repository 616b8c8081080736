package parlour.games;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads numbers as one column writes them: {@code 8,79}, {@code £1,299.50}, {@code 2-4}, {@code 2 or 4}, {@code up to
 * 6}, {@code 1h 30m}, {@code 4/5}. They come out in the column's own unit.
 */
final class Numbers {
    static final String HOURS =
            "h|hrs?|hours?|std|stunden?|heures?|horas?|or[ae]|uur|tim(?:me|mar|er)?|godz|ч|час\\p{L}*|時間|小时";
    static final String MINUTES = "m|mn|mins?|minut\\p{L}*|'|мин\\p{L}*|分钟?";

    private static final String NUMBER = "\\d{1,18}(?:[.,]\\d{1,18}|[ ']\\d{3}){0,6}(?:e[-+]?\\d{1,2})?|[.,]\\d{1,18}";
    private static final Pattern AMOUNT = Pattern.compile(
            "(-)?(?:\\p{L}{0,2}\\p{Sc}|usd|eur|gbp|chf)? ?(" + NUMBER
                    + ")(?:[.,]-)? ?(?:(" + HOURS + ")\\.?(?:,? ?(\\d\\d?) ?(?:" + MINUTES + ")?\\.?)?|(" + MINUTES
                    + ")\\.?|(s|secs?|seconds?)|(days?)|(%)|(?:/|out of) ?(5|10|20|100)|\\p{Sc}|\\p{L}{1,12}\\.?(?: old| only)?)?");
    private static final Pattern CLOCK = Pattern.compile("(\\d{1,6}):(\\d\\d)(?::(\\d\\d))?(?: ?h)?");
    private static final Pattern BETWEEN_ENDS =
            Pattern.compile("(?<=\\S) ?(?:[-–—−~〜]|\\.{2,3}) ?(?=\\S)|(?<=[\\d ])(?:to|bis|a|tot|till|do)(?=[\\d ])");
    private static final Pattern BETWEEN_COUNTS =
            Pattern.compile(" ?[,;/|&] ?(?:or |and )?| (?:or|and|oder|und|ou|et|o|y|of) ");
    private static final Pattern LABEL = Pattern.compile("^(?:ages?|for|de|von|between):? (?=\\S)");
    private static final Pattern AT_MOST = Pattern.compile(
            "^(?:up ?to|max(?:imum|imal)?\\.?|at most|under|less than|bis(?: zu)?|jusqu'a|hasta|ate|fino a|до|<=?|≤) ?"
                    + "| ?(?:max\\.?|or (?:less|fewer|under))$");
    private static final Pattern AT_LEAST = Pattern.compile(
            "^(?:from|at least|over|more than|min(?:imum)?\\.?|ab|des|desde|a partir d[e']|dai|vanaf|od|от|>=?|≥) ?"
                    + "|\\+| (?:(?:and|or|&) (?:up|more|over|older|above)|plus|oder mehr|et plus|ou plus|o mas)\\b");
    private static final Pattern EACH =
            Pattern.compile(" ?(?:per |/ ?|pro |par |por )(?:player|person|spieler|joueur|jugador)$");
    private static final Pattern STARS = Pattern.compile("[★⭐]++[☆\\uFE0F★⭐]*+");
    private static final Pattern SAYS_MINUTES = Pattern.compile("\\d ?(?:" + MINUTES + ")(?![\\p{L}\\d])");
    private static final Pattern THREE_COUNTS = Pattern.compile("^\\d\\d?, ?\\d\\d?, ?\\d\\d?\\b");
    private static final Pattern COMMA_IS_DECIMAL =
            Pattern.compile(",(\\d{1,2}|\\d{4,})(?![\\d,])|\\b0,|\\.\\d{3}[.,]");
    private static final Pattern POINT_IS_DECIMAL =
            Pattern.compile("\\.(\\d{1,2}|\\d{4,})(?![\\d.])|\\b0\\.|,\\d{3}[.,]");

    /** A number, and how many of the column's unit one of it is, if it names a unit of its own. */
    private record Amount(double number, double unit) {
        double inUnitOf(Amount other) {
            return Math.rint(number * (unit != 0 ? unit : other.unit != 0 ? other.unit : 1) * 1e9) / 1e9;
        }
    }

    private final Optional<Meaning> meaning;
    private final Unit unit;
    private final boolean counts;
    private final boolean decimalComma;

    /** For a column that has no known meaning. Its times are in minutes if any cell says so, and otherwise in hours. */
    Numbers(List<String> cells) {
        this(cells, Optional.empty(), saysMinutes(cells) ? Unit.MINUTES : Unit.HOURS);
    }

    /** Learns from a column's cells whether {@code 1,234} is more than a thousand. */
    Numbers(List<String> cells, Optional<Meaning> meaning, Unit unit) {
        this.meaning = meaning;
        this.unit = unit;
        this.counts = is(Meaning.PLAYERS) || is(Meaning.BEST) || (meaning.isEmpty() && count(cells, THREE_COUNTS) > 0);
        this.decimalComma = count(cells, COMMA_IS_DECIMAL) > count(cells, POINT_IS_DECIMAL);
    }

    static boolean saysMinutes(List<String> cells) {
        return count(cells, SAYS_MINUTES) > 0;
    }

    /** Reads a cell, or a value to compare with cells, that is already in small letters. */
    Span read(String cell) {
        if (isWholeNumber(cell)) {
            return Span.of((double) Long.parseLong(cell));
        }
        if (STARS.matcher(cell).matches()) {
            long stars = cell.chars().filter(c -> c == '★' || c == '⭐').count();
            return Span.of((double) stars * (is(Meaning.RATING) ? Unit.OUT_OF_5.in(unit) : 1));
        }
        String text = LABEL.matcher(CellWords.inFigures(cell, meaning)).replaceFirst("");
        Matcher each = EACH.matcher(text);
        if (each.find()) {
            return new Span(bounded(each.replaceFirst("")).low(), Double.NaN);
        }
        Span all = null;
        if (counts
                && !AT_LEAST.matcher(text.replace("+", "")).find()
                && !AT_MOST.matcher(text).find()) {
            for (String part : BETWEEN_COUNTS.split(text, -1)) {
                Span one = bounded(part);
                if (!one.isKnown()) {
                    return Span.UNKNOWN;
                }
                all = all == null ? one : all.or(one);
            }
        }
        return all == null ? bounded(text) : all;
    }

    private Span bounded(String text) {
        Matcher most = AT_MOST.matcher(text);
        if (most.find()) {
            Span span = range(most.replaceAll(""));
            return span.isKnown() ? new Span(counts ? 1 : 0, span.high()) : span;
        }
        Matcher least = AT_LEAST.matcher(text);
        if (least.find() && !text.contains("e+")) {
            String rest = least.replaceAll("").strip();
            Span span = range(rest);
            boolean closed = span.low() < span.high() && text.endsWith(rest);
            return span.isKnown() && !closed ? new Span(span.low(), Double.POSITIVE_INFINITY) : span;
        }
        return range(text);
    }

    private Span range(String text) {
        Amount one = amount(text);
        if (one != null) {
            return Span.of(one.inUnitOf(one));
        }
        String[] ends = BETWEEN_ENDS.split(text, -1);
        Amount low = ends.length == 2 ? amount(ends[0].strip()) : null;
        Amount high = ends.length == 2 ? amount(ends[1].strip()) : null;
        if (low == null || high == null) {
            return Span.UNKNOWN;
        }
        double least = low.inUnitOf(high);
        double most = high.inUnitOf(low);
        // "45-1h" starts in minutes.
        if (least > most && low.unit() == 0 && high.unit() != 0) {
            least = low.number() * Unit.MINUTES.in(unit);
        }
        return least <= most ? new Span(least, most) : Span.UNKNOWN;
    }

    private @Nullable Amount amount(String text) {
        boolean timed = meaning.isEmpty() || is(Meaning.MINUTES) || is(Meaning.HOURS_PLAYED);
        Matcher clock = CLOCK.matcher(text);
        if (timed && clock.matches()) {
            double seconds = clock.group(3) == null ? 0 : value(clock.group(3));
            double hours = value(clock.group(1)) + value(clock.group(2)) / 60 + seconds / 3600;
            // No game is meant to last 45:00 hours.
            boolean minutes = is(Meaning.MINUTES) && hours >= 15 && seconds == 0;
            return new Amount(hours, (minutes ? Unit.MINUTES : Unit.HOURS).in(unit));
        }
        Matcher parts = AMOUNT.matcher(text);
        double number = parts.matches() ? value(parts.group(2)) * (parts.group(1) == null ? 1 : -1) : Double.NaN;
        if (Double.isNaN(number)) {
            return null;
        } else if (timed && parts.group(3) != null) {
            return new Amount(number + (parts.group(4) == null ? 0 : value(parts.group(4)) / 60), Unit.HOURS.in(unit));
        } else if (timed && (parts.group(5) != null || parts.group(6) != null)) {
            return new Amount(number, (parts.group(5) != null ? Unit.MINUTES : Unit.SECONDS).in(unit));
        } else if (timed && meaning.isPresent() && parts.group(7) != null) {
            return new Amount(number, 24 * Unit.HOURS.in(unit));
        } else if (is(Meaning.RATING) && (parts.group(8) != null || parts.group(9) != null)) {
            return new Amount(number, Unit.OUT_OF_1.in(unit) / (parts.group(9) == null ? 100 : value(parts.group(9))));
        } else if (is(Meaning.AGE) && text.matches(".*\\d ?(?:months?|monate?n?|mois|meses)")) {
            return new Amount(number, 1.0 / 12);
        }
        return new Amount(number, 0);
    }

    private boolean is(Meaning one) {
        return meaning.isPresent() && meaning.get() == one;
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

    private static boolean isWholeNumber(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (text.charAt(at) < '0' || text.charAt(at) > '9') {
                return false;
            }
        }
        return !text.isEmpty() && text.length() < 18;
    }

    private static long count(List<String> cells, Pattern sign) {
        return cells.stream()
                .distinct()
                .filter(cell -> sign.matcher(cell).find())
                .count();
    }
}
