package parlour.twine.model;

import java.util.ArrayList;
import java.util.List;
import parlour.twine.model.Term.*;

/**
 * Builds terms, working out at once whatever is already known. A header that asks for the passage's tags thus leaves
 * no logic in the ink.
 */
public final class Terms {
    public static final Term TRUE = new Truth(true);
    public static final Term FALSE = new Truth(false);

    /** JavaScript's {@code undefined} and {@code null}. */
    public static final Term NOTHING = Term.call("nothing");

    /** The name of the passage before this one. */
    public static final Term PREVIOUS = Term.call("previous");

    /** As {@link #PREVIOUS}, for a jump that also forgets the passage that it leaves. */
    public static final Term BACK = Term.call("back");

    private Terms() {}

    /** Two terms joined by an operator. */
    public static Term apply(String operator, Term left, Term right) {
        if (operator.equals("and") || operator.equals("or")) {
            Term decisive = new Truth(operator.equals("or"));
            if (left.equals(decisive) || right.equals(decisive)) {
                return decisive;
            }
            return left instanceof Truth ? right : right instanceof Truth ? left : Term.call(operator, left, right);
        }
        if (operator.equals("!=")) {
            return not(apply("==", left, right));
        }
        if (operator.equals("?") && left.is("array")) {
            return any(left.arguments().stream()
                    .map(item -> apply("==", right, item))
                    .toList());
        }
        if (operator.equals("+") && left.is("array") && right.is("array")) {
            List<Term> both = new ArrayList<>(left.arguments());
            both.addAll(right.arguments());
            return new Call("array", both);
        }
        if (left instanceof Numeral a && right instanceof Numeral b) {
            return calculate(operator, a, b);
        }
        if (!left.isLiteral() || !right.isLiteral()) {
            return Term.call(operator, left, right);
        }
        return switch (operator) {
            case "==" -> new Truth(left.equals(right));
            case "?" -> new Truth(left.printed().contains(right.printed()));
            case "+" -> new Quoted(left.printed() + right.printed());
            default -> Term.call(operator, left, right);
        };
    }

    /** The opposite of a condition. */
    public static Term not(Term condition) {
        if (condition instanceof Truth truth) {
            return new Truth(!truth.value());
        }
        return condition.is("not") ? condition.arguments().get(0) : Term.call("not", condition);
    }

    /** Whether any of some conditions holds. */
    public static Term any(List<Term> conditions) {
        return join("or", FALSE, conditions);
    }

    /** Whether all of some conditions hold. */
    public static Term all(List<Term> conditions) {
        return join("and", TRUE, conditions);
    }

    /** The total of some numbers. */
    public static Term sum(List<Term> numbers) {
        return join("+", new Numeral(0), numbers);
    }

    /** Whether a count is more than nothing. */
    public static Term some(Term count) {
        return apply(">", count, new Numeral(0));
    }

    /** One of some values, by chance. An array among them stands for its items. */
    public static Term either(List<Term> values) {
        List<Term> items = new ArrayList<>();
        values.forEach(value -> items.addAll(value.is("array") ? value.arguments() : List.of(value)));
        return items.size() == 1 && values.get(0).is("array")
                ? items.get(0)
                : new Call(items.size() == 1 ? "random item" : "either", items);
    }

    /** How many items an array has. */
    public static Term length(Term array) {
        if (array.is("history")) {
            return sum(array.arguments().stream()
                    .map(name -> Term.call("earlier visits", name))
                    .toList());
        }
        if (array instanceof Quoted text) {
            return new Numeral(text.text().length());
        }
        return array.is("array") ? new Numeral(array.arguments().size()) : Term.call("length", array);
    }

    /** The item of an array at a place counted from 0, or from the end if it is negative. */
    public static Term item(Term array, Term place) {
        List<Term> items = array.arguments();
        if (array.is("history") && place.equals(new Numeral(-1))) {
            return PREVIOUS;
        }
        if (array.is("array") && place instanceof Numeral number) {
            int index = (int) number.value() + (number.value() < 0 ? items.size() : 0);
            return index >= 0 && index < items.size() ? items.get(index) : NOTHING;
        }
        return Term.call("item", array, place);
    }

    /** The part of an object that has a name. Each part of a variable is a variable of its own. */
    public static Term property(Term object, String name) {
        if (object instanceof Named variable) {
            return new Named(variable.name() + "." + name);
        }
        int at = object.is("object") ? object.arguments().indexOf(new Quoted(name)) : -1;
        return at >= 0 && at % 2 == 0 ? object.arguments().get(at + 1) : Term.call("property", object);
    }

    /** Whether an array, a string or the history holds something. */
    public static Term contains(Term whole, Term part) {
        return whole.is("history") ? some(count(whole, part)) : apply("?", whole, part);
    }

    /** How often an array or the history holds something. */
    public static Term count(Term whole, Term part) {
        if (whole.is("history") && part instanceof Quoted) {
            return whole.arguments().contains(part) ? Term.call("earlier visits", part) : new Numeral(0);
        }
        return Term.call("count", whole, part);
    }

    private static Term join(String operator, Term ofNone, List<Term> terms) {
        if (terms.size() <= 1) {
            return terms.isEmpty() ? ofNone : terms.get(0);
        }
        // Halving keeps a term over hundreds of passages shallow.
        int half = terms.size() / 2;
        return apply(
                operator,
                join(operator, ofNone, terms.subList(0, half)),
                join(operator, ofNone, terms.subList(half, terms.size())));
    }

    private static Term calculate(String operator, Numeral left, Numeral right) {
        double a = left.value();
        double b = right.value();
        return switch (operator) {
            case "+" -> new Numeral(a + b);
            case "-" -> new Numeral(a - b);
            case "*" -> new Numeral(a * b);
            case "==" -> new Truth(a == b);
            case "<" -> new Truth(a < b);
            case ">" -> new Truth(a > b);
            case "<=" -> new Truth(a <= b);
            case ">=" -> new Truth(a >= b);
            default -> Term.call(operator, left, right);
        };
    }
}
