package parlour.games;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import parlour.text.BadInputException;

/** Something that must be true of one of a game's other columns, such as {@code age<=10}. */
public record Condition(String column, Comparison comparison, String value) {
    private static final int REMEMBERED = 20_000;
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
    IntFunction<Fit> in(Catalog catalog) {
        if (comparison == Comparison.IS_NOT) {
            IntFunction<Fit> same = new Condition(column, Comparison.IS, value).in(catalog);
            return game -> same.apply(game).negated();
        }
        ColumnChoice choice = new ColumnChoice(catalog);
        if (comparison == Comparison.IS
                && Folding.letters(column).equals(Meaning.PLAYERS.key())
                && value.matches("[1-9]\\d?")) {
            int players = Integer.parseInt(value);
            Optional<Column> counts = choice.find(column);
            if (counts.isEmpty() && new PlayerTags(catalog, players).sayAnything()) {
                return new PlayerTags(catalog, players);
            }
            Optional<Scale> scale = counts.flatMap(Column::scale);
            if (scale.isPresent()) {
                return Evening.seats(players, scale.get().spans(), catalog);
            }
        }
        return on(choice.called(column), catalog.size());
    }

    private IntFunction<Fit> on(Column cells, int games) {
        String wanted = Tag.keyOf(value);
        if (comparison == Comparison.HOLDS) {
            return byText(cells, false, text -> Tag.keyOf(text).contains(wanted));
        }
        Optional<Scale> scale = cells.scale();
        Span asked = scale.map(each -> each.read(value)).orElse(Span.UNKNOWN);
        boolean ticked = comparison == Comparison.IS
                && (YesOrNo.isYes(value) || YesOrNo.isNo(value))
                && hasOnlyTicks(cells, games);
        if (scale.isPresent() && asked.isKnown() && !ticked) {
            return game -> {
                Span cell = scale.get().at(game);
                // Asking for 0 finds the games that have 0 for "not known".
                boolean literal = comparison == Comparison.IS
                        && !cell.isKnown()
                        && cells.text(game).equals(value);
                return literal ? Fit.YES : holds(cell, asked, scale.get());
            };
        }
        if (comparison == Comparison.IS) {
            return byText(cells, ticked || value.isEmpty(), text -> says(text, wanted));
        }
        throw new BadInputException(
                scale.map(each -> cells.name() + " holds " + each.holds() + ", and \"" + value + "\" is not one.")
                        .orElse(cells.name() + " holds no numbers or dates, so compare it with =, != or ~."));
    }

    private IntFunction<Fit> byText(Column cells, boolean emptyIsAnAnswer, Predicate<String> test) {
        Map<String, Fit> seen = new HashMap<>();
        return game -> {
            String text = cells.text(game);
            if (text.isEmpty()) {
                return value.isEmpty() || (emptyIsAnAnswer && cells.lists(game))
                        ? Fit.of(test.test(text))
                        : Fit.UNKNOWN;
            }
            if (seen.size() > REMEMBERED) {
                seen.clear();
            }
            return seen.computeIfAbsent(
                    text,
                    cell -> test.test(cell)
                            ? Fit.YES
                            : YesOrNo.saysNothing(cell) && !value.isEmpty() ? Fit.UNKNOWN : Fit.NO);
        };
    }

    /** In a column that never says no, leaving a cell empty is how it says so. */
    private static boolean hasOnlyTicks(Column cells, int games) {
        return IntStream.range(0, games).mapToObj(cells::text).allMatch(text -> text.isEmpty() || YesOrNo.isYes(text));
    }

    private Fit holds(Span cell, Span asked, Scale scale) {
        // An age is the youngest that a game suits: "3+" is not 12 or more. And "4+ hours" may or may not be ten.
        boolean openTime = scale.means(Meaning.MINUTES) && Double.isInfinite(cell.high()) && cell.low() < asked.low();
        double most = scale.means(Meaning.AGE) ? cell.low() : openTime ? Double.NaN : cell.high();
        double asksMost = scale.means(Meaning.AGE) && Double.isInfinite(asked.high()) ? asked.low() : asked.high();
        return switch (comparison) {
            case AT_MOST -> Fit.atMost(cell.low(), asksMost);
            case AT_LEAST -> Fit.atMost(asked.low(), most);
            case BELOW -> Fit.atMost(asked.low(), cell.low()).negated();
            case ABOVE -> Fit.atMost(most, asksMost).negated();
            default ->
                asksMost == asked.high() ? cell.meets(asked) : Span.of(most).meets(Span.of(asksMost));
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
