package parlour.twine.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;
import parlour.twine.model.Terms;
import parlour.twine.read.TwinePassage;

/** The Harlowe macros and data names that give a value. */
final class HarloweValues {
    private static final int LONGEST_RANGE = 200;

    private static final Set<String> SHOWN =
            Set.of("either,random,random item,+,join,array,number,count,cond,min,max,round,floor,ceil,trunc,abs,pow"
                    .split(",", -1));

    private final Harlowe format;
    private final String source;

    HarloweValues(Harlowe format, String source) {
        this.format = format;
        this.source = source;
    }

    /** Whether a macro standing alone is there to show something. */
    static boolean givesValue(Call macro) {
        return SHOWN.contains(macro.name());
    }

    /** What a passage is to a macro. */
    static Term described(TwinePassage passage) {
        Term tags =
                new Call("array", passage.tags().stream().<Term>map(Quoted::new).toList());
        return Term.call("object", new Quoted("name"), new Quoted(passage.name()), new Quoted("tags"), tags);
    }

    /** The value of a macro. A command, a changer or an unknown macro stays a call. */
    Term of(String name, List<Term> given) {
        Term first = given.isEmpty() ? new Quoted("") : given.get(0);
        Term second = given.size() < 2 ? new Quoted("") : given.get(1);
        return switch (name) {
            case "a", "array", "ds", "dataset" -> array(given);
            case "dm", "datamap" -> new Call("object", given);
            case "either" -> first.is("each of") ? Terms.either(first.arguments()) : either(given);
            case "random" ->
                Term.call("random", given.size() < 2 ? new Numeral(0) : first, given.size() < 2 ? first : second);
            case "str", "string", "text" -> given.stream().reduce(new Quoted(""), (a, b) -> Terms.apply("+", a, b));
            case "num", "number" -> Term.call("number", first);
            case "joined" -> Term.call("join", array(given.subList(Math.min(1, given.size()), given.size())), first);
            case "count" -> Terms.count(first, second);
            case "range" -> range(first, second);
            case "cond" -> new Call("cond", given);
            case "history" ->
                history(format.passages.keySet().stream().<Term>map(Quoted::new).toList());
            case "visited" -> visited(List.of(first));
            case "passage" -> passage(given.isEmpty() ? format.current().name() : first.printed());
            case "prompt" -> format.statements.prompt(first, second, source);
            case "confirm" -> format.statements.confirm(first, source);
            case "uppercase", "lowercase", "upperfirst", "lowerfirst" -> format.statements.recased(first, source);
            case "trimmed" -> first;
            default -> new Call(name, given);
        };
    }

    /** The earlier visits to some passages, which depend on where the player is. */
    Term history(List<Term> names) {
        format.current();
        return new Call("history", names);
    }

    /** Whether the player has been to any of some passages, counting this one. */
    Term visited(List<Term> names) {
        return Terms.any(names.stream()
                .map(name -> Terms.some(Term.call("visits", name)))
                .toList());
    }

    /** What {@code whole's name} is. */
    Term part(Term whole, Term name) {
        if (!(name instanceof Quoted)) {
            return Terms.item(
                    whole, Terms.apply("-", name, new Numeral(name.printed().startsWith("-") ? 0 : 1)));
        }
        String word = name.printed();
        if (word.matches("\\d{1,6}(st|nd|rd|th)(last)?")) {
            int place = Integer.parseInt(word.replaceAll("\\D", ""));
            return Terms.item(whole, new Numeral(word.endsWith("last") ? -place : place - 1));
        }
        return switch (word) {
            case "length" -> Terms.length(whole);
            case "last" -> Terms.item(whole, new Numeral(-1));
            case "random" -> Terms.either(List.of(whole));
            case "any", "some" -> whole.is("array") ? new Call("any of", whole.arguments()) : Term.call(word, whole);
            case "all" -> whole.is("array") ? new Call("all of", whole.arguments()) : Term.call(word, whole);
            default -> Terms.property(whole, word);
        };
    }

    private static Term either(List<Term> given) {
        return given.size() == 1 ? given.get(0) : Terms.either(given);
    }

    private static Term array(List<Term> given) {
        List<Term> items = given.stream().filter(item -> !item.is("each of")).toList();
        Term array = new Call("array", items);
        for (Term spread : given) {
            if (spread.is("each of")) {
                Term more = spread.arguments().get(0);
                array = given.size() == 1 ? more : Terms.apply("+", more, array);
            }
        }
        return array;
    }

    private static Term range(Term first, Term last) {
        if (!(first instanceof Numeral from && last instanceof Numeral to)
                || to.value() - from.value() > LONGEST_RANGE) {
            return Term.call("range");
        }
        List<Term> numbers = new ArrayList<>();
        for (int i = 0; i <= to.value() - from.value(); i++) {
            numbers.add(new Numeral(from.value() + i));
        }
        return new Call("array", numbers);
    }

    private Term passage(String name) {
        TwinePassage passage = format.passages.get(name);
        return passage == null ? Term.call("passage") : described(passage);
    }
}
