package parlour.twine.format;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import parlour.text.Message;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;
import parlour.twine.model.Terms;

/** What macros do, in whichever format: show, set, jump and ask. */
final class Statements {
    private static final Pattern MARKUP = Pattern.compile("\\[\\[|<<|\\([\\w-]+:|''|\\*\\*|//|</?[a-z]|\\$[A-Za-z]|\n");
    private static final Pattern HALF_A_MACRO = Pattern.compile("\\[\\[|]]|<<|>>|\\([\\w-]+:|<[a-z][^>]*$");

    private static final String GAP = "\uFFFC";

    /** What an expression being read must do first, such as ask its question. Its macro takes these. */
    private final List<Construct> pending = new ArrayList<>();

    private final StoryFormat format;

    Statements(StoryFormat format) {
        this.format = format;
    }

    /** Takes what the last expression needs done before it. */
    List<Construct> takePending() {
        List<Construct> taken = new ArrayList<>(pending);
        pending.clear();
        return taken;
    }

    /** Shows a value. Twine reads a string that it shows as markup. */
    List<Construct> print(Term value, String source) {
        if (value instanceof Quoted) {
            return format.read(value.printed());
        }
        if (value.isLiteral()) {
            return Constructs.of(new Words(value.printed()));
        }
        if (value.is("either") && value.arguments().stream().anyMatch(one -> !one.isLiteral() || hasMarkup(one))) {
            return chance(value.arguments(), one -> print(one, source), source);
        }
        List<Term> parts = new ArrayList<>();
        Term rest = value;
        for (; rest.is("+") && hasMarkup(rest); rest = rest.arguments().get(0)) {
            parts.add(0, rest.arguments().get(1));
        }
        if (parts.isEmpty()) {
            return Constructs.of(new Print(plain(value), source));
        }
        parts.add(0, rest);
        if (parts.stream().anyMatch(part -> HALF_A_MACRO.matcher(part.printed()).find())) {
            return Constructs.of(new Loss(Message.of("twine.unshown"), source));
        }
        // A style may open in one string and close in another, so they are read as one with a gap for each value.
        List<Construct> shown = format.read(parts.stream()
                .map(part -> part.isLiteral() ? part.printed() : GAP)
                .collect(Collectors.joining()));
        fillGaps(shown, parts.stream().filter(part -> !part.isLiteral()).iterator(), source);
        return shown;
    }

    private void fillGaps(List<Construct> content, Iterator<Term> values, String source) {
        for (int i = 0; i < content.size(); i++) {
            int gap = content.get(i) instanceof Words words ? words.text().indexOf(GAP) : -1;
            if (gap >= 0 && values.hasNext() && content.get(i) instanceof Words words) {
                content.set(i, new Words(words.text().substring(0, gap)));
                content.addAll(
                        i + 1,
                        List.of(
                                new Print(plain(values.next()), source),
                                new Words(words.text().substring(gap + 1))));
            }
            content.get(i).parts().forEach(part -> fillGaps(part, values, source));
        }
    }

    /** Sets a variable, or each part of an object. */
    List<Construct> assign(Term target, Term value, String source) {
        if (!(target instanceof Named variable)) {
            return Constructs.of(new Loss(Message.of("twine.unset"), source));
        }
        List<Construct> done = Constructs.of();
        int last = pending.size() - 1;
        if (last >= 0 && pending.get(last) instanceof TextBox box && value.equals(new Named(box.variable()))) {
            pending.replaceAll(
                    step -> step instanceof Assignment first && first.variable().equals(box.variable())
                            ? new Assignment(variable.name(), first.value(), source)
                            : step);
            pending.set(last, new TextBox(variable.name()));
            return takePending();
        }
        done.addAll(takePending());
        format.firstReading.given(variable.name(), value);
        if (value.is("object")) {
            List<Term> pairs = value.arguments();
            for (int i = 0; i + 1 < pairs.size(); i += 2) {
                done.addAll(assign(Terms.property(target, pairs.get(i).printed()), pairs.get(i + 1), source));
            }
        } else if (format.firstReading.resolve(target).equals(target)) {
            if (has(value, HALF_A_MACRO)) {
                done.add(new Loss(Message.of("twine.storedMarkup"), source));
            }
            done.add(new Assignment(variable.name(), plain(value), source));
        }
        return done;
    }

    /** Leaves for another passage. */
    List<Construct> jump(Term target, String source) {
        if (target.is("either")) {
            return chance(target.arguments(), one -> jump(one, source), source);
        }
        return Constructs.of(
                target instanceof Quoted && !format.passages.containsKey(target.printed())
                        ? new Loss(Message.of("twine.missingPassage", target.printed()), source)
                        : new Jump(target, source));
    }

    /** Does one thing for whichever of some values a term has. */
    List<Construct> among(Term term, List<Term> values, Function<Term, List<Construct>> doing, String source) {
        if (values.isEmpty()) {
            return Constructs.of(new Loss(Message.of("twine.unshown"), source));
        }
        if (term.is("either")) {
            return chance(values, doing, source);
        }
        List<Branch> branches = new ArrayList<>();
        values.forEach(value -> branches.add(new Branch(Terms.apply("==", term, value), doing.apply(value), source)));
        return Constructs.of(new Conditional(branches));
    }

    /** The answer to a question that stops the passage. */
    Term prompt(Term question, Term suggestion, String source) {
        String answer = format.newVariable("answer");
        List<Construct> asking = takePending();
        asking.add(new LineEnd());
        asking.addAll(print(question, source));
        asking.add(new Assignment(answer, suggestion, source));
        asking.add(new TextBox(answer));
        pending.addAll(asking);
        return new Named(answer);
    }

    /** Whether the player says yes to a question that stops the passage. */
    Term confirm(Term question, String source) {
        Term answer = new Named(format.newVariable("answer"));
        List<Construct> asking = takePending();
        asking.add(new LineEnd());
        asking.addAll(print(question, source));
        asking.add(yesOrNo(answer, Terms.TRUE, Terms.FALSE, source));
        pending.addAll(asking);
        return answer;
    }

    /** A value whose capitals were to be changed, which ink cannot do. */
    Term recased(Term text, String source) {
        pending.add(0, new Loss(Message.of("twine.capitals"), source));
        return text;
    }

    /** A box to type in, which first holds a suggestion. */
    List<Construct> textBox(Term variable, Term suggestion, String source) {
        List<Construct> box = assign(variable, suggestion, source);
        if (variable instanceof Named named) {
            box.add(new TextBox(named.name()));
        }
        return box;
    }

    Construct yesOrNo(Term variable, Term yes, Term no, String source) {
        List<Term> labels = List.of(
                new Quoted(Message.of("twine.yes").toString()),
                new Quoted(Message.of("twine.no").toString()));
        return menu(variable, labels, List.of(yes, no), source);
    }

    /** Has the player pick a variable's value before the passage goes on. */
    Construct menu(Term variable, List<Term> labels, List<Term> values, String source) {
        List<Construct> links = Constructs.of();
        for (int i = 0; i < values.size(); i++) {
            links.add(
                    new Link(print(labels.get(i), source), assign(variable, values.get(i), source), false, Terms.TRUE));
        }
        return links.isEmpty() ? new Loss(Message.of("twine.unshown"), source) : new Dialog(links);
    }

    /** A link that shows one of some values, and the next at each click. */
    List<Construct> cycle(Term variable, List<Term> values, boolean wraps, String source) {
        if (values.isEmpty()) {
            return Constructs.of(new Loss(Message.of("twine.unshown"), source));
        }
        List<Branch> steps = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            List<Construct> next = assign(variable, values.get((i + 1) % values.size()), source);
            steps.add(new Branch(Terms.apply("==", variable, values.get(i)), next, source));
        }
        Term more = wraps ? Terms.TRUE : Terms.apply("!=", variable, values.get(values.size() - 1));
        List<Construct> cycle = assign(variable, values.get(0), source);
        Construct shown = new Print(variable, source);
        cycle.add(new Link(Constructs.of(shown), Constructs.of(new Conditional(steps), shown), false, more));
        return cycle;
    }

    /** Content that was to appear after a while. If it leaves the passage, the player must first see the rest. */
    static List<Construct> timed(List<Construct> content) {
        return Timers.leaves(content) ? Constructs.of(new Hook(Timers.NAME, false, content)) : content;
    }

    /** A term with the markup taken out of its strings, since ink shows a variable's text as it is. */
    Term plain(Term term) {
        if (term instanceof Call call) {
            return new Call(
                    call.name(), call.arguments().stream().map(this::plain).toList());
        }
        if (!(term instanceof Quoted) || !hasMarkup(term) || format.passages.containsKey(term.printed())) {
            return term;
        }
        List<Construct> waiting = takePending();
        Term words = new Quoted(Constructs.plain(print(term, "")));
        pending.addAll(waiting);
        return words;
    }

    private List<Construct> chance(List<Term> values, Function<Term, List<Construct>> doing, String source) {
        Term roll = new Named("#roll");
        List<Branch> branches = new ArrayList<>();
        for (int i = 1; i <= values.size(); i++) {
            Term rolled = i == values.size() ? Terms.TRUE : Terms.apply("==", roll, new Numeral(i));
            branches.add(new Branch(rolled, doing.apply(values.get(i - 1)), source));
        }
        return branches.isEmpty()
                ? Constructs.of()
                : Constructs.of(
                        new Assignment(
                                "#roll", Term.call("random", new Numeral(1), new Numeral(values.size())), source),
                        new Conditional(branches));
    }

    private static boolean hasMarkup(Term term) {
        return has(term, MARKUP);
    }

    private static boolean has(Term term, Pattern marks) {
        return marks.matcher(term.printed()).find() || term.arguments().stream().anyMatch(part -> has(part, marks));
    }
}
