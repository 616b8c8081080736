package parlour.twine.ink;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.ParsedStory;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;
import parlour.twine.model.Terms;

/** What the whole story does with each variable. Twine needs no declarations, and ink does. */
final class VariableSurvey {
    private static final Set<String> ON_NUMBERS = Set.of("number", "<", ">", "<=", ">=", "-", "*", "/");
    private static final Set<String> TESTS =
            Set.of("==", "<", ">", "<=", ">=", "?", "and", "or", "not", "has previous");

    /** The variables that a passage is sure to set, those that it may read first, and where it leads. */
    private record Effects(Set<String> sets, Set<String> readsFirst, Set<String> next) {}

    private final ParsedStory story;
    private final Map<String, List<Term>> values = new HashMap<>();
    private final Map<String, Set<Kind>> kinds = new HashMap<>();
    private final Set<String> typed = new HashSet<>();
    private final Set<String> counted = new HashSet<>();
    private final Set<Term> storedText = new LinkedHashSet<>();
    private final Map<String, Effects> effects = new HashMap<>();
    private final Map<String, Boolean> unset = new HashMap<>();

    VariableSurvey(ParsedStory story) {
        this.story = story;
        Constructs.walk(story.opening(), this::note);
        story.passages().values().forEach(page -> Constructs.walk(page, this::note));
        // A kind travels one copy further each time round, and no real chain of copies is long.
        for (int round = 0; round < 6; round++) {
            values.forEach((name, given) -> given.forEach(value -> kindsOf(name).addAll(Set.copyOf(kindsOf(value)))));
        }
    }

    private void note(Construct construct) {
        if (construct instanceof Assignment set) {
            given(set.variable(), set.value());
            set.value().walk(term -> storedText.addAll(term instanceof Quoted ? List.of(term) : List.of()));
        } else if (construct instanceof TextBox box) {
            given(box.variable(), new Quoted(""));
            typed.add(box.variable());
        } else if (construct instanceof Loop loop) {
            given(loop.variable(), Term.call("random item", loop.array()));
        }
        construct
                .terms()
                .forEach(whole -> whole.walk(term -> {
                    if (term instanceof Call call && ON_NUMBERS.contains(call.name())) {
                        call.arguments()
                                .forEach(operand -> counted.add(operand instanceof Named named ? named.name() : ""));
                    }
                }));
    }

    private void given(String variable, Term value) {
        values.computeIfAbsent(variable, name -> new ArrayList<>()).add(value);
    }

    /** The kinds that a variable is ever given, which are none if it is never set. */
    Set<Kind> kindsOf(String variable) {
        return kinds.computeIfAbsent(variable, name -> EnumSet.noneOf(Kind.class));
    }

    /** The kinds that a term may give. */
    Set<Kind> kindsOf(Term term) {
        if (term instanceof Named variable) {
            return kindsOf(variable.name());
        }
        if (!(term instanceof Call call)) {
            return Set.of(term instanceof Truth ? Kind.TRUTH : term instanceof Numeral ? Kind.NUMBER : Kind.TEXT);
        }
        List<Term> given = call.arguments();
        return switch (call.name()) {
            case "nothing", "unreadable" -> Set.of();
            case "array" -> Set.of(Kind.LIST);
            case "previous", "join" -> Set.of(Kind.TEXT);
            case "either" -> union(given);
            case "cond" ->
                union(given.stream()
                        .filter(one -> !kindsOf(one).equals(Set.of(Kind.TRUTH)) || one.isLiteral())
                        .toList());
            case "item", "random item" ->
                given.get(0).is("array") ? union(given.get(0).arguments()) : Set.of(Kind.TEXT);
            case "+", "-" -> {
                Set<Kind> both = union(given);
                yield Set.of(
                        both.contains(Kind.LIST)
                                ? Kind.LIST
                                : call.is("+") && both.contains(Kind.TEXT) ? Kind.TEXT : Kind.NUMBER);
            }
            default -> Set.of(TESTS.contains(call.name()) ? Kind.TRUTH : Kind.NUMBER);
        };
    }

    private Set<Kind> union(List<Term> terms) {
        Set<Kind> all = EnumSet.noneOf(Kind.class);
        terms.forEach(term -> all.addAll(kindsOf(term)));
        return all;
    }

    boolean isTyped(String variable) {
        return typed.contains(variable);
    }

    /** Whether the story does sums with a variable, so that what is typed into it should be a number. */
    boolean isCounted(String variable) {
        return counted.contains(variable);
    }

    /** Every string that is put in a variable anywhere. */
    Set<Term> storedText() {
        return storedText;
    }

    /** The literals that may be in an array, in the order first written. */
    Set<Term> itemsOf(Term array) {
        Set<Term> items = new LinkedHashSet<>();
        addItems(array, items, new HashSet<>());
        return items;
    }

    private void addItems(Term array, Set<Term> items, Set<Term> seen) {
        array.walk(term -> {
            if (term.is("array")) {
                term.arguments().forEach(item -> addItem(item, items, seen));
            } else if (term instanceof Named variable
                    && kindsOf(term).contains(Kind.LIST)
                    && seen.size() < 200
                    && seen.add(term)) {
                values.getOrDefault(variable.name(), List.of()).forEach(value -> addItems(value, items, seen));
            }
        });
    }

    private void addItem(Term item, Set<Term> items, Set<Term> seen) {
        item.walk(term -> {
            if (term.isLiteral()) {
                items.add(term);
            } else if (term instanceof Named variable && seen.size() < 200 && seen.add(term)) {
                values.getOrDefault(variable.name(), List.of()).forEach(value -> addItem(value, items, seen));
            }
        });
    }

    /** Whether play may read a variable while it has no value. */
    boolean mayBeUnset(String variable) {
        return unset.computeIfAbsent(variable, this::searchForEarlyRead);
    }

    private boolean searchForEarlyRead(String variable) {
        if (values.getOrDefault(variable, List.of()).contains(Terms.NOTHING)) {
            return true;
        }
        Effects opening = effects.computeIfAbsent("\n", key -> effectsOf(story.opening()));
        if (opening.readsFirst().contains(variable) || opening.sets().contains(variable)) {
            return opening.readsFirst().contains(variable);
        }
        Set<String> seen = new HashSet<>(Set.of(story.start()));
        Deque<String> waiting = new ArrayDeque<>(seen);
        while (!waiting.isEmpty()) {
            Effects here = effects.computeIfAbsent(
                    waiting.remove(), name -> effectsOf(story.passages().getOrDefault(name, List.of())));
            boolean goesOn = !here.sets().contains(variable);
            if (here.readsFirst().contains(variable) || (goesOn && here.next().contains(""))) {
                return true;
            }
            here.next().stream().filter(name -> goesOn && seen.add(name)).forEach(waiting::add);
        }
        return false;
    }

    private static Effects effectsOf(List<Construct> page) {
        Effects effects = new Effects(new HashSet<>(), new HashSet<>(), new HashSet<>());
        follow(page, true, effects);
        return effects;
    }

    private static void follow(List<Construct> content, boolean surely, Effects effects) {
        for (Construct construct : content) {
            construct
                    .terms()
                    .forEach(whole -> whole.walk(term -> {
                        if (term instanceof Named variable && !effects.sets().contains(variable.name())) {
                            effects.readsFirst().add(variable.name());
                        }
                    }));
            if (surely && construct instanceof Assignment set) {
                effects.sets().add(set.variable());
            } else if (construct instanceof Jump jump
                    && !jump.passage().equals(Terms.PREVIOUS)
                    && !jump.passage().equals(Terms.BACK)) {
                effects.next().add(jump.passage().printed());
            }
            construct
                    .parts()
                    .forEach(part -> follow(
                            part, surely && !Constructs.wrapped(construct).isEmpty(), effects));
        }
    }
}
