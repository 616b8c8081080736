package parlour.twine.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BinaryOperator;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.twine.format.PassageCursor.Unreadable;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;
import parlour.twine.model.Terms;
import parlour.twine.read.TwinePassage;

/** Parses one Harlowe macro with its arguments, from the loosest operator to the tightest. */
final class HarloweExpressions {
    private final Harlowe format;
    private final PassageCursor in;
    private final HarloweValues values;

    /** What {@code it} stands for: the variable being set, or the left of the last comparison. */
    private Term it = Terms.NOTHING;

    /** The last comparison, which {@code $x is 1 or 2} repeats. */
    private @Nullable BinaryOperator<Term> comparison;

    HarloweExpressions(Harlowe format, String source) {
        this.format = format;
        this.in = new PassageCursor(source);
        this.values = new HarloweValues(format, source);
    }

    /** Harlowe ignores case, hyphens and underscores in the names of macros and hooks. */
    static String canonical(String name) {
        return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "");
    }

    static boolean seesPossessive(PassageCursor in) {
        return in.sees("'s") && in.peek(2) <= ' ' && (PassageCursor.isNamePart(in.peek(-1)) || in.peek(-1) == ')');
    }

    /** The macro's value. One whose arguments cannot be read keeps its name, so that its hook is still its own. */
    Term macro() {
        try {
            return operand();
        } catch (Unreadable e) {
            format.statements.takePending();
            String name =
                    in.text.strip().substring(1, Math.max(1, in.text.strip().indexOf(':')));
            return Term.call(canonical(name), Term.call("unreadable"));
        }
    }

    private Term argument() {
        if (in.token("...")) {
            Term array = logic();
            return array.is("array") ? new Call("spread", array.arguments()) : Term.call("each of", array);
        }
        if (in.token("2bind") || in.token("bind")) {
            return Term.call("bind", operand());
        }
        if (in.token("each")) {
            return Term.call("each", operand());
        }
        if (in.token("when")) {
            return logic();
        }
        int start = in.at;
        if (in.sees("$") || in.sees("_")) {
            Term target = parts(variable(), false);
            for (String operator : List.of("to", "+=", "-=", "*=", "/=", "=")) {
                if (!in.sees("==") && in.token(operator) && !in.sees("=")) {
                    it = target;
                    Term value = logic();
                    boolean changes = operator.length() == 2 && operator.endsWith("=");
                    return Term.call(
                            "to", target, changes ? Terms.apply(operator.substring(0, 1), target, value) : value);
                }
            }
            in.at = start;
        }
        Term value = logic();
        return in.token("into") ? into(value) : value;
    }

    private Term into(Term value) {
        in.skipSpaces();
        return Term.call("to", parts(variable(), false), value);
    }

    private Term logic() {
        comparison = null;
        Term left = negation();
        while (true) {
            String operator = in.token("and") || in.token("&&") ? "and" : in.token("or") || in.token("||") ? "or" : "";
            if (operator.isEmpty()) {
                return left;
            }
            BinaryOperator<Term> repeated = comparison;
            Term subject = it;
            Term right = negation();
            boolean elided = right instanceof Quoted || right instanceof Numeral;
            left = Terms.apply(operator, left, elided && repeated != null ? repeated.apply(subject, right) : right);
        }
    }

    private Term negation() {
        return in.token("not") ? Terms.not(in.nested(this::negation)) : comparison();
    }

    private Term comparison() {
        BinaryOperator<Term> operator = comparator();
        Term left = operator == null ? sum() : it;
        operator = operator == null ? comparator() : operator;
        if (operator == null) {
            return left;
        }
        it = left;
        Term right = sum();
        it = left;
        comparison = operator;
        return quantified(operator, left, right);
    }

    private static Term quantified(BinaryOperator<Term> operator, Term left, Term right) {
        boolean onLeft = left.is("any of") || left.is("all of");
        Term group = onLeft ? left : right;
        if (!group.is("any of") && !group.is("all of")) {
            return operator.apply(left, right);
        }
        List<Term> each = group.arguments().stream()
                .map(item -> onLeft ? operator.apply(item, right) : operator.apply(left, item))
                .toList();
        return group.is("any of") ? Terms.any(each) : Terms.all(each);
    }

    private @Nullable BinaryOperator<Term> comparator() {
        if (in.token("contains")) {
            return Terms::contains;
        }
        if (in.token("does")) {
            in.expect("not");
            in.expect("contain");
            return (whole, part) -> Terms.not(Terms.contains(whole, part));
        }
        boolean is = in.token("is");
        boolean not = is && in.token("not");
        BinaryOperator<Term> positive = is && in.token("in") ? (part, whole) -> Terms.contains(whole, part) : sign(is);
        return positive != null && not ? (left, right) -> Terms.not(positive.apply(left, right)) : positive;
    }

    private @Nullable BinaryOperator<Term> sign(boolean afterIs) {
        for (String sign : List.of("<=", ">=", "<", ">", "==", "!=")) {
            if (in.token(sign)) {
                in.take("=");
                return (left, right) -> Terms.apply(sign, left, right);
            }
        }
        return afterIs ? (left, right) -> Terms.apply("==", left, format.statements.plain(right)) : null;
    }

    private Term sum() {
        return chain("+-", () -> chain("*/%", this::operand));
    }

    private Term chain(String signs, Supplier<Term> operand) {
        Term left = operand.get();
        for (in.skipSpaces(); !in.atEnd() && signs.indexOf(in.peek(0)) >= 0; in.skipSpaces()) {
            String sign = String.valueOf(in.text.charAt(in.at++));
            left = Terms.apply(sign, left, operand.get());
        }
        return left;
    }

    private Term operand() {
        return in.nested(() -> in.token("-") ? Terms.apply("-", new Numeral(0), operand()) : parts(primary(), true));
    }

    /** Reads any {@code 's} after a value. A variable that is about to be set is not replaced by its value. */
    private Term parts(Term first, boolean read) {
        Term whole = first;
        while (seesPossessive(in)) {
            in.take("'s");
            whole = part(format.firstReading.resolve(whole));
        }
        return read ? format.firstReading.resolve(whole) : whole;
    }

    private Term part(Term whole) {
        in.skipSpaces();
        boolean computed = in.sees("(") || in.sees("\"") || in.sees("$") || in.sees("_");
        return values.part(whole, computed ? in.nested(this::primary) : new Quoted(in.name("")));
    }

    private Term variable() {
        int start = in.at;
        if ((!in.take("$") && !in.take("_")) || in.name("").isEmpty()) {
            throw new Unreadable();
        }
        return new Named(in.since(start));
    }

    private Term primary() {
        in.skipSpaces();
        int start = in.at;
        if (in.sees("\"") || in.sees("'")) {
            return new Quoted(in.quoted());
        } else if (in.sees("$") || in.sees("_")) {
            return variable();
        } else if (in.take("?")) {
            return Term.call("hook", new Quoted(canonical(in.name("-"))));
        } else if (in.take("(")) {
            return bracketed();
        }
        String word = in.name("#");
        if (!word.isEmpty() && in.token("of")) {
            return values.part(operand(), new Quoted(word));
        }
        in.at = start;
        if (in.seesNumber()) {
            Term number = new Numeral(in.number());
            in.name("");
            return number;
        }
        return keyword(in.name("#").toLowerCase(Locale.ROOT));
    }

    private Term keyword(String word) {
        return switch (word) {
            case "" -> throw new Unreadable();
            case "true" -> Terms.TRUE;
            case "false" -> Terms.FALSE;
            case "it" -> it;
            case "its" -> part(it);
            case "visits", "visit" ->
                Term.call("visits", new Quoted(format.current().name()));
            default -> Term.call(word);
        };
    }

    private Term bracketed() {
        int start = in.at;
        String name = canonical(in.name("$-"));
        Term outer = it;
        BinaryOperator<Term> outerComparison = comparison;
        Term value;
        if (name.isEmpty() || !in.take(":")) {
            in.at = start;
            value = logic();
            in.expect(")");
        } else if ((name.equals("history") || name.equals("visited")) && in.token("where")) {
            Term names = passagesWhere();
            value = name.equals("history") ? values.history(names.arguments()) : values.visited(names.arguments());
        } else {
            value = values.of(name, arguments());
        }
        it = outer;
        comparison = outerComparison;
        return value;
    }

    private List<Term> arguments() {
        List<Term> arguments = new ArrayList<>();
        while (!in.token(")")) {
            Term argument = argument();
            arguments.addAll(argument.is("spread") ? argument.arguments() : List.of(argument));
            if (!in.token(",") && !in.sees(")")) {
                throw new Unreadable();
            }
        }
        return arguments;
    }

    /** Reads a condition once for each passage, since what it can ask of them never changes. */
    private Term passagesWhere() {
        int start = in.at;
        List<Term> names = new ArrayList<>();
        for (TwinePassage passage : format.passages.values()) {
            HarloweExpressions test = new HarloweExpressions(format, in.text.substring(start));
            test.it = HarloweValues.described(passage);
            Term holds = test.logic();
            if (!(holds instanceof Truth)) {
                throw new Unreadable();
            }
            if (holds.equals(Terms.TRUE)) {
                names.add(new Quoted(passage.name()));
            }
            in.at = start + test.in.at;
            format.spend(1);
        }
        in.expect(")");
        return new Call("array", names);
    }
}
