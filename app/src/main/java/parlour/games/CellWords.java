package parlour.games;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Rewrites what people say in words, such as "half an hour", "two" or "Teen", in the figures that it stands for. */
final class CellWords {
    static final List<String> COUNTS =
            List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve");

    private static final Pattern COUNT = Pattern.compile("\\b(" + String.join("|", COUNTS) + ")\\b");
    private static final Pattern ASIDE = Pattern.compile("(?<=\\S) ?[(\\[].*|\\*+$|(?<=[\\d\\p{L}])\\?$");
    private static final Pattern ROUGHLY = Pattern.compile(
            "^(?:about|around|approx\\p{L}*|roughly|circa|ca|c|etwa|ungefahr|env(?:iron)?|aprox\\p{L}*|unos|~|≈|±|\\+/-)"
                    + "\\.? ?(?=[\\d\\p{Sc}]|an? |half)|-?ish$| or so$");
    private static final Pattern FREE =
            Pattern.compile("free(?:[ -]to[ -]play|ware)?!?|f2p|gratis|gratuite?|gratuito|kostenlos|бесплатно");
    private static final Pattern BEST =
            Pattern.compile("\\bbest\\p{L}*:?(?: with| at| for)? ?(\\d[^)\\];]*?)(?:[)\\];]|, ?\\p{L}|$)");
    private static final Pattern AFTERTHOUGHT = Pattern.compile("[,;] ?(?:best|better|ideal).*");
    private static final Pattern BOARD = Pattern.compile("^(?:pegi|usk|fsk|esrb)[ :_-]*+(?:ab )?(\\d\\d?)\\b.*");
    private static final Pattern ESRB = Pattern.compile("^esrb[ :_-]*+| - .*");
    private static final Map<String, String> ESRB_AGES = Map.ofEntries(
            Map.entry("ec", "3+"),
            Map.entry("e", "0+"),
            Map.entry("everyone", "0+"),
            Map.entry("all", "0+"),
            Map.entry("all ages", "0+"),
            Map.entry("any", "0+"),
            Map.entry("e10", "10+"),
            Map.entry("e10+", "10+"),
            Map.entry("everyone 10+", "10+"),
            Map.entry("t", "13+"),
            Map.entry("teen", "13+"),
            Map.entry("m", "17+"),
            Map.entry("mature", "17+"),
            Map.entry("mature 17+", "17+"),
            Map.entry("ao", "18+"),
            Map.entry("adult", "18+"),
            Map.entry("adults", "18+"),
            Map.entry("adults only", "18+"));
    private static final Pattern DAY_AND_MONTH = Pattern.compile("(\\d\\d?)[-. ]+(\\p{L}{3})\\p{L}*\\.?");
    private static final Pattern WHOLE_DATE =
            Pattern.compile("\\d{4}-(\\d\\d)-(\\d\\d)|(\\d\\d?)[/.](\\d\\d?)[/.]\\d{4}");

    private CellWords() {}

    /** A cell in small letters, with figures for its words and without its asides. */
    static String inFigures(String cell, Optional<Meaning> meaning) {
        String text = cell;
        if (meaning.equals(Optional.of(Meaning.BEST))) {
            Matcher best = BEST.matcher(text);
            text = best.find() ? best.group(1).strip() : text;
        }
        text = AFTERTHOUGHT.matcher(ASIDE.matcher(text).replaceAll("")).replaceAll("");
        text = COUNT.matcher(text).replaceAll(word -> Integer.toString(COUNTS.indexOf(word.group()) + 1));
        text = ROUGHLY.matcher(text)
                .replaceAll("")
                .replace("1⁄2", ".5")
                .replace(" .5", ".5")
                .replace(" 1/2 h", ".5 h")
                .replace("1/2 h", ".5 h")
                .replace("half an hour", "30 min")
                .replace("half hour", "30 min")
                .replace("an hour and a half", "90 min")
                .replace("an hour", "1 hour")
                .strip();
        return switch (meaning.orElse(Meaning.PRICE)) {
            case PRICE -> FREE.matcher(text).matches() ? "0" : text;
            case PLAYERS, BEST -> players(text);
            case AGE -> ageLabel(text).orElse(text);
            default -> text;
        };
    }

    /** Whether a cell says which number of players is best. */
    static boolean namesTheBest(String cell) {
        return BEST.matcher(cell).find();
    }

    /** The age that a label such as "PEGI 7" or "T - Teen" stands for. */
    static Optional<String> ageLabel(String text) {
        Matcher board = BOARD.matcher(text);
        return board.matches()
                ? Optional.of(board.group(1) + "+")
                : Optional.ofNullable(ESRB_AGES.get(ESRB.matcher(text).replaceAll("")));
    }

    /** A spreadsheet turns 2-4 into the 2nd of April or the 4th of February. The smaller number came first. */
    private static String players(String text) {
        Matcher named = DAY_AND_MONTH.matcher(text);
        if (named.matches() && Dates.month(named.group(2)) > 0) {
            return range(Integer.parseInt(named.group(1)), Dates.month(named.group(2)));
        }
        Matcher date = WHOLE_DATE.matcher(text);
        if (date.matches()) {
            int first = date.group(1) == null ? 3 : 1;
            return range(Integer.parseInt(date.group(first)), Integer.parseInt(date.group(first + 1)));
        }
        return switch (text) {
            case "any", "any number", "unlimited" -> "1+";
            case "single", "single player", "single-player", "singleplayer" -> "1";
            default -> text.replace("solo", "1");
        };
    }

    private static String range(int one, int other) {
        return Math.min(one, other) + "-" + Math.max(one, other);
    }
}
