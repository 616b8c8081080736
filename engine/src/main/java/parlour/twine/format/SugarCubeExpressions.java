package parlour.twine.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import parlour.text.Message;
import parlour.twine.format.PassageCursor.Unreadable;
import parlour.twine.model.Construct;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;
import parlour.twine.model.Terms;

/** Parses the JavaScript expressions of SugarCube, with its words for the operators. */
final class SugarCubeExpressions {
    /** From the loosest to the tightest: each spelling, followed by what it means. */
    private static final List<String[]> OPERATORS = List.of(
            "or or || or".split(" ", -1),
            "and and && and".split(" ", -1),
            "isnot != is == eq == neq != === == !== != == == != !=".split(" ", -1),
            "gte >= gt > lte <= lt < >= >= <= <= > > < <".split(" ", -1),
            "+ + - -".split(" ", -1),
            "* * / / % %".split(" ", -1));

    private static final Term UNREADABLE = Term.call("unreadable");

    private final SugarCube format;
    private final PassageCursor in;
    private final SugarCubeValues values;
    private final String source;

    SugarCubeExpressions(SugarCube format, String code, String source) {
        this.format = format;
        this.in = new PassageCursor(code);
        this.values = new SugarCubeValues(format, source);
        this.source = source;
    }

    /** The whole as one value. */
    Term value() {
        try {
            Term value = expression();
            in.token(";");
            in.skipSpaces();
            return in.atEnd() ? value : UNREADABLE;
        } catch (Unreadable e) {
            return UNREADABLE;
        }
    }

    /** The whole as something to set. */
    Term target() {
        try {
            return members(false);
        } catch (Unreadable e) {
            return UNREADABLE;
        }
    }

    /** The whole as changes, with semicolons or commas between them. */
    List<Construct> statements() {
        List<Construct> done = Constructs.of();
        try {
            for (in.skipSpaces(); !in.atEnd(); in.skipSpaces()) {
                done.addAll(statement());
                in.skipSpaces();
                in.skip(";,");
            }
        } catch (Unreadable e) {
            format.statements.takePending();
            done.add(new Construct.Loss(Message.of("twine.script"), source));
        }
        return done;
    }

    /** The whole as a macro's arguments, with spaces between them. A bare word is a string, and a link its target. */
    List<Term> arguments() {
        List<Term> arguments = new ArrayList<>();
        for (in.skipSpaces(); !in.atEnd(); in.skipSpaces()) {
            int start = in.at;
            Optional<String> code = in.between("`", "`");
            Optional<List<String>> link = code.isEmpty() ? SugarCubeMarkup.brackets(in) : Optional.empty();
            if (link.isPresent()) {
                arguments.add(SugarCubeMarkup.textOrValue(
                        format, StoryFormat.labelAndTarget(link.get().get(1))[1].strip()));
            } else if (code.isPresent()) {
                arguments.add(new SugarCubeExpressions(format, code.get(), source).value());
            } else {
                arguments.add(word(start));
            }
        }
        return arguments;
    }

    private Term word(int start) {
        try {
            if (in.sees("\"") || in.sees("'")) {
                return new Quoted(in.quoted());
            }
        } catch (Unreadable e) {
            return UNREADABLE;
        }
        do {
            in.at++;
        } while (in.peek(0) > ' ');
        String word = in.since(start);
        return word.matches("[$_].*|setup\\..*|-?\\d+(\\.\\d+)?|true|false|null|undefined|previous\\(\\)")
                ? new SugarCubeExpressions(format, word, source).value()
                : new Quoted(word);
    }

    private List<Construct> statement() {
        String before = in.token("++") ? "+" : in.token("--") ? "-" : "";
        Term target = members(false);
        String step = !before.isEmpty() ? before : in.token("++") ? "+" : in.token("--") ? "-" : "";
        if (!step.isEmpty()) {
            return format.statements.assign(target, Terms.apply(step, target, new Numeral(1)), source);
        }
        for (String sign : List.of("+", "-", "*", "/", "%")) {
            if (in.token(sign + "=")) {
                return format.statements.assign(target, Terms.apply(sign, target, expression()), source);
            }
        }
        if (in.token("to") || (!in.sees("==") && in.token("="))) {
            return format.statements.assign(target, expression(), source);
        }
        return values.effect(target);
    }

    private Term expression() {
        Term condition = binary(0);
        if (!in.token("?")) {
            return condition;
        }
        Term yes = in.nested(this::expression);
        in.expect(":");
        return Term.call("cond", condition, yes, in.nested(this::expression));
    }

    private Term binary(int level) {
        if (level == OPERATORS.size()) {
            return in.nested(this::unary);
        }
        Term left = binary(level + 1);
        for (String operator = operator(level); !operator.isEmpty(); operator = operator(level)) {
            Term right = binary(level + 1);
            left = Terms.apply(operator, left, operator.endsWith("=") ? format.statements.plain(right) : right);
        }
        return left;
    }

    private String operator(int level) {
        String[] spellings = OPERATORS.get(level);
        for (int i = 0; i < spellings.length; i += 2) {
            if (in.token(spellings[i])) {
                return spellings[i].equals("is") && in.token("not") ? "!=" : spellings[i + 1];
            }
        }
        return "";
    }

    private Term unary() {
        if (in.token("not") || in.token("!")) {
            return Terms.not(in.nested(this::unary));
        } else if (in.token("def")) {
            return Terms.apply("!=", members(true), Terms.NOTHING);
        } else if (in.token("ndef")) {
            return Terms.apply("==", members(true), Terms.NOTHING);
        }
        return in.token("-") ? Terms.apply("-", new Numeral(0), in.nested(this::unary)) : members(true);
    }

    /** Reads a value with its dots, brackets and calls. One that is about to be changed stays a variable. */
    private Term members(boolean read) {
        Term value = in.nested(this::primary);
        while (true) {
            value = format.bindings.getOrDefault(value, value);
            Term whole = format.firstReading.resolve(value);
            if (in.take("[")) {
                Term place = in.nested(this::expression);
                in.expect("]");
                value = place instanceof Quoted ? Terms.property(whole, place.printed()) : Terms.item(whole, place);
            } else if (in.take(".")) {
                String name = in.nested(() -> in.name("$"));
                value = in.take("(") ? values.method(value, name, list(")")) : values.property(whole, name);
            } else {
                return read ? whole : value;
            }
        }
    }

    private Term primary() {
        in.skipSpaces();
        if (in.sees("\"") || in.sees("'")) {
            return new Quoted(in.quoted());
        } else if (in.seesNumber()) {
            return new Numeral(in.number());
        } else if (in.take("[")) {
            return new Call("array", list("]"));
        } else if (in.take("{")) {
            return object();
        } else if (in.take("(")) {
            Term inside = expression();
            in.expect(")");
            return inside;
        }
        String name = in.name("$");
        if (name.isEmpty()) {
            throw new Unreadable();
        }
        return in.take("(") ? values.function(name, list(")")) : SugarCubeValues.word(name);
    }

    private List<Term> list(String close) {
        List<Term> items = new ArrayList<>();
        while (!in.token(close)) {
            items.add(expression());
            if (!in.token(",") && !in.sees(close)) {
                throw new Unreadable();
            }
        }
        return items;
    }

    private Term object() {
        List<Term> pairs = new ArrayList<>();
        while (!in.token("}")) {
            pairs.add(new Quoted(in.sees("\"") || in.sees("'") ? in.quoted() : in.name("$")));
            in.expect(":");
            pairs.add(expression());
            in.token(",");
        }
        return new Call("object", pairs);
    }
}
