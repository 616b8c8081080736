package parlour.twine.format;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;
import parlour.twine.read.TwinePassage;

/**
 * What a first reading of a story learnt, which the second needs. Whether {@code $x[…]} is a style, a condition or a
 * word before a bracket depends on what some other passage puts in {@code $x}.
 */
final class FirstReading {
    private final Map<String, Set<Term>> values = new HashMap<>();
    private final Set<String> revised = new HashSet<>();
    private final Map<String, List<String>> tagged = new HashMap<>();
    private final Map<String, Set<Term>> learning = new HashMap<>();

    /** Notes that a variable is given a value. */
    void given(String variable, Term value) {
        learning.computeIfAbsent(variable, name -> new LinkedHashSet<>()).add(value);
    }

    /** Notes what a page does to its hooks and with its text boxes. */
    void saw(List<Construct> page) {
        Constructs.all(page, Revision.class).forEach(revision -> revised.add(revision.hook()));
        Constructs.all(page, TextBox.class).forEach(box -> given(box.variable(), Term.call("typed")));
        Constructs.all(page, Loop.class).forEach(loop -> given(loop.variable(), Term.call("typed")));
    }

    /** Ends the first reading. */
    void settle() {
        learning.forEach((name, given) -> values.put(name, new LinkedHashSet<>(given)));
    }

    /** Everything that the story ever puts in a variable. */
    Set<Term> valuesOf(String variable) {
        return values.getOrDefault(variable, Set.of());
    }

    /** A variable, or its value if that never changes and is something that no ink variable can hold. */
    Term resolve(Term term) {
        Set<Term> given = term instanceof Named variable ? valuesOf(variable.name()) : Set.of();
        Term only = given.size() == 1 ? given.iterator().next() : term;
        return (only.isFixedArray() && !only.arguments().isEmpty()) || HarloweHooks.isChanger(only) ? only : term;
    }

    boolean isRevised(String hook) {
        return revised.contains(hook);
    }

    /** The passages that a term may name, as far as its variable's values tell. */
    List<Term> passagesFor(Term name, Set<String> passages) {
        Collection<Term> possible = name instanceof Named variable ? valuesOf(variable.name()) : name.arguments();
        return possible.stream()
                .filter(value -> value instanceof Quoted && passages.contains(value.printed()))
                .toList();
    }

    /** The names of the passages with a tag, in the order of the alphabet. */
    List<String> tagged(String tag, Collection<TwinePassage> passages) {
        return tagged.computeIfAbsent(tag, key -> {
            List<String> names = new ArrayList<>();
            passages.stream()
                    .filter(passage -> passage.tags().contains(tag))
                    .forEach(passage -> names.add(passage.name()));
            names.sort(null);
            return names;
        });
    }
}
