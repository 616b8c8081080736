package parlour.games;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.text.BadInputException;

/** Something that must be true of one of a game's other columns, such as {@code age<=10}. */
public record Condition(String column, Comparison comparison, String value) {
    private static final Pattern WRITTEN = Pattern.compile("([^<>=!~]++)(<=|>=|!=|==?|<|>|~)(.*)");
    private static final Pattern BETWEEN_ITEMS = Pattern.compile("[,;|]| / ");

    /** The ways to compare a cell with a value. */
    public enum Comparison {
        IS("=", "is"),
        IS_NOT("!=", "is not"),
        AT_MOST("<=", "is at most"),
        AT_LEAST(">=", "is at least"),
        BELOW("<", "is less than"),
        ABOVE(">", "is more than"),
        HOLDS("~", "contains");

        private final String sign;
        private final String words;

        Comparison(String sign, String words) {
            this.sign = sign;
            this.words = words;
        }

        /** How it is typed. */
        public String sign() {
            return sign;
        }

        /** How it is said. */
        public String words() {
            return words;
        }
    }

    /** Reads a condition as it is typed. */
    public static Condition parse(String typed) {
        Matcher parts = WRITTEN.matcher(Folding.tidy(typed));
        if (!parts.matches()) {
            throw new BadInputException("\"" + typed + "\" is not a condition. Write a column, one of = != < <= > >= ~"
                    + " and a value, like this: age<=10");
        }
        Comparison comparison = Arrays.stream(Comparison.values())
                .filter(each -> each.sign.equals(parts.group(2)))
                .findFirst()
                .orElse(Comparison.IS);
        return new Condition(parts.group(1).strip(), comparison, parts.group(3).strip());
    }

    /** The condition as it is said. */
    public String inWords() {
        return column + " " + comparison.words + " " + (value.isEmpty() ? "empty" : value);
    }

    /** Tests the games of a catalogue by number. */
    IntPredicate in(Catalog catalog) {
        if (comparison == Comparison.IS_NOT) {
            return new Condition(column, Comparison.IS, value).in(catalog).negate();
        }
        List<Column> candidates = Column.candidates(column, catalog);
        Optional<Column> least = bound(candidates, "min");
        Optional<Column> most = bound(candidates, "max");
        if (least.isPresent() && most.isPresent() && comparison != Comparison.HOLDS) {
            // "Min Players" and "Max Players" are the two ends of one range.
            return switch (comparison) {
                case AT_MOST, BELOW -> on(least.get());
                case AT_LEAST, ABOVE -> on(most.get());
                default ->
                    new Condition(column, Comparison.AT_MOST, value)
                            .on(least.get())
                            .and(new Condition(column, Comparison.AT_LEAST, value).on(most.get()));
            };
        }
        return on(Column.called(column, catalog));
    }

    private Optional<Column> bound(List<Column> candidates, String end) {
        String name = Folding.letters(column);
        List<String> names = List.of(end + name, name + end, end + "imum" + name);
        return candidates.stream()
                .filter(each -> names.contains(Folding.letters(each.name())))
                .findFirst();
    }

    private IntPredicate on(Column cells) {
        String wanted = Tag.keyOf(value);
        if (comparison == Comparison.HOLDS) {
            return game -> Tag.keyOf(cells.text(game)).contains(wanted);
        }
        Optional<Scale> scale = cells.scale();
        Optional<Span> asked = scale.flatMap(each -> each.read(value));
        if (scale.isPresent() && asked.isPresent()) {
            return game -> {
                Span cell = scale.get().at(game);
                return cell != null && holds(cell, asked.get());
            };
        }
        if (comparison == Comparison.IS) {
            return game -> says(cells.text(game), wanted);
        }
        throw new BadInputException(
                scale.map(each -> cells.name() + " holds " + each.holds() + ", and \"" + value + "\" is not one.")
                        .orElse(cells.name() + " holds no numbers or dates, so compare it with =, != or ~."));
    }

    private boolean holds(Span cell, Span asked) {
        return switch (comparison) {
            case AT_MOST -> cell.low() <= asked.high();
            case AT_LEAST -> cell.high() >= asked.low();
            case BELOW -> cell.low() < asked.low();
            case ABOVE -> cell.high() > asked.high();
            default -> cell.low() <= asked.high() && cell.high() >= asked.low();
        };
    }

    private static boolean says(String cell, String wanted) {
        String key = Tag.keyOf(cell);
        return key.equals(wanted)
                || (YesOrNo.isYes(wanted) && YesOrNo.isYes(key))
                || (!wanted.isEmpty() && YesOrNo.isNo(wanted) && YesOrNo.isNo(key))
                || BETWEEN_ITEMS
                        .splitAsStream(cell)
                        .anyMatch(item -> Tag.keyOf(item).equals(wanted));
    }
}
