package parlour.twine.format;

import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.text.Message;
import parlour.twine.model.Construct;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;
import parlour.twine.model.Terms;
import parlour.twine.read.TwinePassage;

/** The functions, methods and properties of SugarCube and JavaScript that have a meaning in ink. */
final class SugarCubeValues {
    private final SugarCube format;
    private final String source;

    SugarCubeValues(SugarCube format, String source) {
        this.format = format;
        this.source = source;
    }

    /** What a name on its own means. */
    static Term word(String name) {
        return switch (name) {
            case "true" -> Terms.TRUE;
            case "false" -> Terms.FALSE;
            case "null", "undefined" -> Terms.NOTHING;
            default ->
                name.startsWith("$") || name.startsWith("_") || name.equals("setup")
                        ? new Named(name)
                        : Term.call("js " + name);
        };
    }

    Term function(String name, List<Term> given) {
        Term first = given.isEmpty() ? new Quoted("") : given.get(0);
        Term second = given.size() < 2 ? new Quoted("") : given.get(1);
        return switch (name) {
            case "visited" ->
                visits(given).stream().reduce((a, b) -> Term.call("min", a, b)).orElseThrow();
            case "hasVisited" ->
                Terms.all(visits(given).stream().map(Terms::some).toList());
            case "either" -> Terms.either(given);
            case "random" -> given.size() < 2 ? Term.call(name, new Numeral(0), first) : Term.call(name, first, second);
            case "passage" -> new Quoted(format.current().name());
            case "previous" -> Terms.PREVIOUS;
            case "tags" -> tags(given.isEmpty() ? format.current() : format.passages.get(first.printed()));
            case "turns" -> Term.call(name);
            case "Number", "parseInt", "parseFloat" -> Term.call("number", first);
            case "String" -> Terms.apply("+", new Quoted(""), first);
            case "clone" -> first;
            case "prompt" -> format.statements.prompt(first, second, source);
            case "confirm" -> format.statements.confirm(first, source);
            default -> new Call("js " + name, given);
        };
    }

    Term property(Term object, String name) {
        if (object.is("js State") && (name.equals("passage") || name.equals("turns"))) {
            return function(name, List.of());
        }
        if (object.is("js State")) {
            return Term.call("js State." + name);
        }
        if (object.is("js State.variables")) {
            return new Named("$" + name);
        }
        return name.equals("length") ? Terms.length(object) : Terms.property(object, name);
    }

    /** The value of a method. One that changes its array stays a call, for {@link #effect}. */
    Term method(Term variable, String name, List<Term> given) {
        Term object = format.firstReading.resolve(variable);
        Term first = given.isEmpty() ? new Quoted(",") : given.get(0);
        List<Term> items = first.is("array") ? first.arguments() : given;
        if (object instanceof Call owner && owner.name().startsWith("js ")) {
            boolean known = owner.is("js Math")
                    && List.of("floor", "ceil", "round", "trunc", "abs", "min", "max", "clamp", "pow")
                            .contains(name);
            return new Call(known ? name : owner.name() + "." + name, given);
        }
        return switch (name) {
            case "includes", "contains" -> Terms.contains(object, first);
            case "includesAll", "containsAll" ->
                Terms.all(
                        items.stream().map(item -> Terms.contains(object, item)).toList());
            case "includesAny", "containsAny" ->
                Terms.any(
                        items.stream().map(item -> Terms.contains(object, item)).toList());
            case "count" -> Terms.count(object, first);
            case "join" -> Term.call("join", object, first);
            case "random" -> Terms.either(List.of(object));
            case "clamp" -> given.size() == 2 ? Term.call(name, object, first, given.get(1)) : Term.call(name);
            case "trim" -> object;
            case "toLowerCase", "toUpperCase", "toUpperFirst" -> format.statements.recased(object, source);
            case "push", "pushUnique", "unshift", "unshiftUnique" ->
                Term.call("change", variable, Term.call("+", variable, new Call("array", given)));
            case "delete", "deleteAll", "deleteFirst" ->
                Term.call("change", variable, Term.call("-", variable, new Call("array", given)));
            default -> Term.call("js " + name);
        };
    }

    /** What an expression does when it stands as a statement. */
    List<Construct> effect(Term statement) {
        List<Term> given = statement.arguments();
        if (statement.is("change")) {
            return format.statements.assign(given.get(0), given.get(1), source);
        }
        if (statement.is("js Engine.restart") || statement.is("js UI.restart")) {
            return Constructs.of(new Construct.Attachment("RESTART", "", ""));
        }
        if (statement.is("js Engine.backward") || (statement.is("js Engine.play") && !given.isEmpty())) {
            return format.statements.jump(given.isEmpty() ? Terms.BACK : given.get(0), source);
        }
        if ((statement.is("js alert") || statement.is("js UI.alert")) && !given.isEmpty()) {
            List<Construct> said = format.statements.print(given.get(0), source);
            said.add(0, new Construct.LineEnd());
            said.add(new Construct.LineEnd());
            return Constructs.of(new Construct.Revision(Construct.Revision.Kind.APPEND, "", said));
        }
        return Constructs.of(new Construct.Loss(Message.of("twine.script"), source));
    }

    private List<Term> visits(List<Term> given) {
        List<Term> names =
                given.size() == 1 && given.get(0).is("array") ? given.get(0).arguments() : given;
        return (names.isEmpty() ? List.<Term>of(new Quoted(format.current().name())) : names)
                .stream().map(name -> Term.call("visits", name)).toList();
    }

    private static Term tags(@Nullable TwinePassage passage) {
        return passage == null ? Term.call("js tags") : Terms.property(HarloweValues.described(passage), "tags");
    }
}
