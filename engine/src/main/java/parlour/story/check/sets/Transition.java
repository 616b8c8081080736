package parlour.story.check.sets;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import parlour.story.check.graph.Diagrams;

/**
 * Rules that lead from one station to another and differ only in one cell, the pivot, so that they can be applied to a
 * set of states all at once.
 */
final class Transition {
    /**
     * What real play needs in order to follow a rule.
     *
     * @param offers how many choices it offers
     * @param pick which of those it picks, or -1
     * @param draws each draw that matters, with its outcome
     */
    record Script(@Nullable String typed, int offers, int pick, List<Drawn> draws) {
        static final Script NONE = new Script(null, 0, -1, List.of());
    }

    /** The outcome of the draw at an address. */
    record Drawn(int address, int outcome) {}

    private record Case(int becomes, Script script) {}

    private final class Part implements Diagrams.Change {
        private final Effect effect;
        private int id;

        Part(Effect effect) {
            this.effect = effect;
        }

        @Override
        public int cell() {
            return effect.cell().id;
        }

        @Override
        public int id() {
            return id;
        }

        @Override
        public int after(int value) {
            if (effect.cell().equals(pivot)) {
                return value < cases.length && cases[value] != null ? cases[value].becomes() : Diagrams.BLOCKED;
            } else if (effect.needs() != Effect.ANY && effect.needs() != value) {
                return Diagrams.BLOCKED;
            }
            return effect.becomes() != Effect.ANY
                    ? effect.becomes()
                    : cells.shifted(effect.cell(), value, effect.shift());
        }

        /** Whether it lets every value that its cell has had through unchanged. */
        boolean isIdle() {
            return effect.cell().equals(pivot)
                    ? unchanged == effect.cell().size()
                    : effect.cell().size() == 1 && effect.becomes() == 0;
        }
    }

    final Station from;
    final Station to;
    final @Nullable Cell pivot;
    final List<Effect> others;

    /** The greatest share of a turn's limits that any of its rules spends. */
    double cost;

    private final Cells cells;
    private final ToIntFunction<Object> ids;
    private final List<Part> parts = new ArrayList<>();
    private @Nullable Case[] cases = new Case[1];
    private int unchanged;
    private boolean isNamed;

    /** @param ids gives equal things the same positive number, and others another */
    Transition(
            Station from,
            Station to,
            @Nullable Cell pivot,
            List<Effect> others,
            Cells cells,
            ToIntFunction<Object> ids) {
        this.from = from;
        this.to = to;
        this.pivot = pivot;
        this.others = others;
        this.cells = cells;
        this.ids = ids;
        others.forEach(effect -> parts.add(new Part(effect)));
        if (pivot != null) {
            parts.add(new Part(Effect.needing(pivot, 0)));
        }
        parts.sort(Comparator.comparingInt(Part::cell));
    }

    /** Adds a rule, unless one that does otherwise has the same value in the pivot. Without a pivot both are 0. */
    boolean add(int needs, int becomes, Script script) {
        if (needs >= cases.length) {
            cases = Arrays.copyOf(cases, Math.max(needs + 1, 2 * cases.length));
        }
        Case known = cases[needs];
        if (known != null) {
            return known.becomes() == becomes;
        }
        cases[needs] = new Case(becomes, script);
        unchanged += needs == becomes ? 1 : 0;
        isNamed = false;
        return true;
    }

    /** What it does to a state's cells. */
    Diagrams.Change[] changes() {
        if (!isNamed) {
            nameParts();
        }
        List<Part> busy = new ArrayList<>(parts.size());
        for (Part part : parts) {
            if (!part.isIdle()) {
                busy.add(part);
            }
        }
        return busy.toArray(new Diagrams.Change[0]);
    }

    /** Transitions that do the same share their ids, and so their results: a menu asks the same after each pick. */
    private void nameParts() {
        int next = 0;
        for (int at = parts.size() - 1; at >= 0; at--) {
            Part part = parts.get(at);
            List<Integer> table = part.effect.cell().equals(pivot)
                    ? IntStream.range(0, cases.length).map(part::after).boxed().toList()
                    : List.of();
            next = ids.applyAsInt(List.of(part.effect, table, next));
            part.id = next;
        }
        isNamed = true;
    }

    /** How to follow it from a state that it lets through. */
    Script script(int[] items) {
        int value = 0;
        for (int item : items) {
            if (pivot != null && item >> Diagrams.VALUE_BITS == pivot.id) {
                value = item - (pivot.id << Diagrams.VALUE_BITS);
            }
        }
        return Objects.requireNonNull(cases[value]).script();
    }
}
