package parlour.twine.ink;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import parlour.story.edit.InkText;
import parlour.story.markup.Markup;
import parlour.twine.model.ParsedStory;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;
import parlour.twine.model.Terms;

/** Writes terms as ink, converting where ink would otherwise stop the story or give another answer. */
final class InkExpressions {
    private static final Set<String> ARITHMETIC = Set.of("+", "-", "*", "/", "%");
    private static final Set<String> COMPARISONS = Set.of("==", "<", ">", "<=", ">=", "?");

    private final ParsedStory story;
    private final VariableSurvey survey;
    private final Preamble preamble;
    private final History history;

    /** Whether an array has been counted or shown, which is where a list's one of each and fixed order can tell. */
    boolean showsArrays;

    InkExpressions(ParsedStory story, VariableSurvey survey, Preamble preamble, History history) {
        this.story = story;
        this.survey = survey;
        this.preamble = preamble;
        this.history = history;
    }

    static String literal(Term term) {
        if (term instanceof Numeral number
                && (Math.abs(number.value()) > 2e9 || term.printed().contains("E"))) {
            throw new Untranslatable();
        }
        return term instanceof Quoted
                ? '"'
                        + InkText.signs(Markup.escape(term.printed().replaceAll("\\p{Cntrl}", " ")), false)
                                .replaceAll("[\"“”]", "\\\\$0")
                        + '"'
                : term.printed();
    }

    /** A term as the new value of a variable. */
    String assigned(String variable, Term value) {
        boolean isList = survey.kindsOf(variable).contains(Kind.LIST);
        if (value.equals(Terms.NOTHING) || (isList && value.isLiteral())) {
            return preamble.blank(variable);
        }
        return isList ? list(value) : write(value);
    }

    /** A term as text to show. */
    String shown(Term term) {
        if (term instanceof Named variable && survey.kindsOf(term).isEmpty()) {
            if (!story.unsetIsZero() || variable.name().contains(".")) {
                throw new Untranslatable();
            }
            return "0";
        }
        return isList(term)
                ? write(Term.call("join", term, new Quoted(story.unsetIsZero() ? "," : ", ")))
                : write(term);
    }

    /** A term as a condition. */
    String test(Term term) {
        Set<Kind> kinds = survey.kindsOf(term);
        if (kinds.contains(Kind.LIST)) {
            return "true";
        }
        if (kinds.equals(Set.of(Kind.TEXT))) {
            return operand(term) + " != \"\"";
        }
        return kinds.contains(Kind.TEXT) ? preamble.call("holds", write(term)) : write(term);
    }

    /** The variables that a condition takes for true or false while they may be 0, which Harlowe calls an error. */
    List<String> testedTooSoon(Term condition) {
        if (condition instanceof Named variable) {
            boolean early =
                    story.unsetIsZero() && !variable.name().startsWith("#") && survey.mayBeUnset(variable.name());
            return early ? List.of(variable.name()) : List.of();
        }
        return condition.is("and") || condition.is("or") || condition.is("not")
                ? condition.arguments().stream()
                        .flatMap(side -> testedTooSoon(side).stream())
                        .toList()
                : List.of();
    }

    String write(Term term) {
        if (term instanceof Named variable) {
            if (survey.kindsOf(term).isEmpty() && !variable.name().matches("[$_#].*")) {
                throw new Untranslatable();
            }
            return preamble.variable(variable.name());
        }
        if (!(term instanceof Call call)) {
            return literal(term);
        }
        if (call.arguments().size() == 2 && (ARITHMETIC.contains(call.name()) || COMPARISONS.contains(call.name()))) {
            return binary(call.name(), call.arguments().get(0), call.arguments().get(1));
        }
        return function(call);
    }

    private String function(Call call) {
        List<Term> given = call.arguments();
        Term first = given.isEmpty() ? Terms.NOTHING : given.get(0);
        Term second = given.size() < 2 ? Terms.NOTHING : given.get(1);
        return switch (call.name()) {
            case "and", "or" -> joined(call.name(), first) + " " + call.name() + " " + joined(call.name(), second);
            case "not" -> negation(first);
            case "array" -> list(call);
            case "length" -> "LIST_COUNT(" + counted(first) + ")";
            case "count" -> "LIST_COUNT(" + counted(first) + " ^ " + list(Term.call("array", second)) + ")";
            case "join" -> preamble.call("listed", counted(first), write(second));
            case "random item" -> preamble.call("words_for", "LIST_RANDOM(" + list(first) + ")");
            case "item" -> write(indexed(first, second));
            case "either" -> either(given);
            case "cond" ->
                given.size() < 3
                        ? write(first)
                        : preamble.call(
                                "pick",
                                test(first),
                                write(second),
                                write(new Call("cond", given.subList(2, given.size()))));
            case "random" -> random(first, second);
            case "number" -> number(first);
            case "floor", "ceil", "trunc" ->
                call.is("trunc")
                        ? "INT(" + number(first) + ")"
                        : "INT(" + (call.is("ceil") ? "CEILING(" : "FLOOR(") + number(first) + "))";
            case "round" -> "INT(FLOOR(" + write(Term.call("+", Term.call("number", first), new Numeral(0.5))) + "))";
            case "abs" -> "MAX(" + number(first) + ", -(" + number(first) + "))";
            case "min", "max", "pow" ->
                given.stream()
                        .map(this::number)
                        .reduce((a, b) -> call.name().toUpperCase(Locale.ROOT) + "(" + a + ", " + b + ")")
                        .orElseThrow(Untranslatable::new);
            case "clamp" ->
                write(Term.call(
                        "min", Term.call("max", first, second), given.size() == 3 ? given.get(2) : Terms.NOTHING));
            case "turns", "turn" -> "(TURNS() + 1)";
            case "visits", "earlier visits" -> history.visits(first, call.is("earlier visits"));
            case "previous" -> history.previous();
            case "has previous" -> "(" + history.previous() + " != \"\")";
            default -> throw new Untranslatable();
        };
    }

    private String binary(String operator, Term left, Term right) {
        if (operator.equals("==")) {
            return equality(left, right, true);
        }
        if (operator.equals("?")) {
            boolean inText = survey.kindsOf(left).contains(Kind.TEXT) && !isList(left);
            return inText
                    ? text(left) + " ? " + text(right)
                    : bracketed(left, list(left)) + " ? " + list(Term.call("array", right));
        }
        if (isList(left) || isList(right)) {
            return onLists(operator, left, right);
        }
        if (operator.equals("+") && survey.kindsOf(Term.call("+", left, right)).contains(Kind.TEXT)) {
            return (left.is("+") ? write(left) : operand(left)) + " + " + operand(right);
        }
        boolean compares = COMPARISONS.contains(operator);
        String a = compares || left.is(operator) ? number(left) : bracketed(left, number(left));
        String b = compares ? number(right) : bracketed(right, number(right));
        // Ink would round the quotient of two whole numbers down.
        return operator.equals("/") ? a + " / FLOAT(" + number(right) + ")" : a + " " + operator + " " + b;
    }

    private String onLists(String operator, Term left, Term right) {
        if (operator.equals("+") && survey.kindsOf(left).equals(Set.of(Kind.TEXT))) {
            return operand(left) + " + " + shown(right);
        }
        if (!operator.equals("+") && !operator.equals("-")) {
            throw new Untranslatable();
        }
        return bracketed(left, list(left)) + " " + operator + " " + bracketed(right, list(right));
    }

    /** In Twine a variable with no value equals nothing that ink could start it with, so another says whether it has one. */
    private String equality(Term left, Term right, boolean equal) {
        if (!(left instanceof Named) && right instanceof Named) {
            return equality(right, left, equal);
        }
        if (left instanceof Named variable && (right.isLiteral() || right.equals(Terms.NOTHING))) {
            String name = variable.name();
            Set<Kind> kinds = survey.kindsOf(name);
            boolean zero = story.unsetIsZero() && right.equals(new Numeral(0));
            if (kinds.isEmpty()) {
                write(left);
                return Boolean.toString((zero || right.equals(Terms.NOTHING)) == equal);
            }
            if (right.equals(Terms.NOTHING) || (zero && !kinds.contains(Kind.NUMBER) && !survey.isTyped(name))) {
                return survey.mayBeUnset(name) ? (equal ? "not " : "") + preamble.mark(name) : Boolean.toString(!equal);
            }
            if (isList(left)
                    || (story.unsetIsZero() && !survey.isTyped(name) && !kinds.containsAll(survey.kindsOf(right)))) {
                return Boolean.toString(!equal);
            }
            String plain = right instanceof Truth truth && kinds.equals(Set.of(Kind.TRUTH))
                    ? (truth.value() == equal ? "" : "not ") + write(left)
                    : write(left) + (equal ? " == " : " != ") + write(right);
            boolean likeUnset = !zero && (literal(right).equals(preamble.blank(name)) || right.equals(Terms.FALSE));
            if (likeUnset && survey.mayBeUnset(name)) {
                return equal
                        ? "(" + preamble.mark(name) + " and " + plain + ")"
                        : "(not " + preamble.mark(name) + " or " + plain + ")";
            }
            return plain;
        }
        if (isList(left) != isList(right)) {
            throw new Untranslatable();
        }
        return operand(left) + (equal ? " == " : " != ") + operand(right);
    }

    private String negation(Term term) {
        if (term.is("==")) {
            return equality(term.arguments().get(0), term.arguments().get(1), false);
        }
        String test = test(term);
        return "not " + (test.contains(" ") ? "(" + test + ")" : test);
    }

    /** Ink gives "and" and "or" the same strength. */
    private String joined(String operator, Term side) {
        return side.is(operator.equals("and") ? "or" : "and") ? "(" + test(side) + ")" : test(side);
    }

    private String operand(Term term) {
        return bracketed(term, write(term));
    }

    private static String bracketed(Term term, String ink) {
        boolean loose = term instanceof Call call
                && (ARITHMETIC.contains(call.name())
                        || COMPARISONS.contains(call.name())
                        || List.of("and", "or", "not", "number").contains(call.name()));
        return loose && ink.contains(" ") ? "(" + ink + ")" : ink;
    }

    private String number(Term term) {
        if (isList(term)) {
            throw new Untranslatable();
        }
        if (term instanceof Quoted) {
            return term.printed().matches("-?\\d{1,9}") ? term.printed() : "0";
        }
        return survey.kindsOf(term).contains(Kind.TEXT) ? preamble.call("number", write(term)) : write(term);
    }

    private String text(Term term) {
        return survey.kindsOf(term).equals(Set.of(Kind.TEXT)) ? operand(term) : "(\"\" + " + operand(term) + ")";
    }

    private String random(Term from, Term to) {
        if (from instanceof Numeral a && to instanceof Numeral b) {
            return "RANDOM(" + (int) Math.min(a.value(), b.value()) + ", " + (int) Math.max(a.value(), b.value()) + ")";
        }
        return "RANDOM(" + whole(from) + ", " + whole(to) + ")";
    }

    private String whole(Term term) {
        return term instanceof Numeral number ? Integer.toString((int) number.value()) : "INT(" + number(term) + ")";
    }

    private String either(List<Term> values) {
        if (values.size() < 2 || values.size() > 200) {
            throw new Untranslatable();
        }
        return preamble.call(
                "either_" + values.size(), values.stream().map(this::write).toArray(String[]::new));
    }

    /** Only an array that never changes keeps its order, so only its items can be had by their place. */
    private static Term indexed(Term array, Term place) {
        List<Term> items = array.arguments();
        if (!array.isFixedArray() || items.isEmpty() || items.size() > 50) {
            throw new Untranslatable();
        }
        Term picked = items.get(items.size() - 1);
        for (int i = items.size() - 2; i >= 0; i--) {
            picked = Term.call("cond", Terms.apply("==", place, new Numeral(i)), items.get(i), picked);
        }
        return picked;
    }

    private boolean isList(Term term) {
        return survey.kindsOf(term).contains(Kind.LIST);
    }

    private String counted(Term array) {
        String list = list(array);
        showsArrays = true;
        return bracketed(array, list);
    }

    private String list(Term array) {
        if (!array.is("array")) {
            if (array instanceof Named variable
                    && survey.kindsOf(array).isEmpty()
                    && variable.name().startsWith("$")) {
                return "()";
            }
            if (!isList(array)) {
                throw new Untranslatable();
            }
            return write(array);
        }
        List<Term> items = array.arguments();
        if (array.isFixedArray()) {
            String names = items.stream().distinct().map(preamble::item).collect(Collectors.joining(", "));
            return items.size() == 1 ? names : "(" + names + ")";
        }
        if (items.stream().anyMatch(this::isList)) {
            throw new Untranslatable();
        }
        survey.itemsOf(array).forEach(preamble::item);
        return items.stream()
                .map(item -> item.isLiteral() ? preamble.item(item) : preamble.call("thing_called", write(item)))
                .collect(Collectors.joining(" + ", items.size() > 1 ? "(" : "", items.size() > 1 ? ")" : ""));
    }
}
