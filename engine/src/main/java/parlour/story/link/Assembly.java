package parlour.story.link;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import parlour.story.bytecode.Container;
import parlour.story.bytecode.Place;
import parlour.story.program.ChoicePoint;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Value;
import parlour.text.Interner;

/** The instructions of a program as they are gathered, some of them waiting for an address. */
final class Assembly {
    /** In a story with fewer instructions, looking for equal ones costs more than their memory is worth. */
    private static final int SHARED_FROM = 50_000;

    final Origins origins;
    final List<ChoicePoint> choicePoints = new ArrayList<>();

    private final List<Instruction> instructions = new ArrayList<>();
    private final Interner<Instruction> recent = new Interner<>();
    private final Map<Place, Value.Target> targets = new HashMap<>();

    /** The addresses of the instructions that wait, and in the same order what makes them. */
    private final BitSet gaps = new BitSet();

    private final Deque<Supplier<Instruction>> waiting = new ArrayDeque<>();

    Assembly(Origins origins) {
        this.origins = origins;
    }

    /** The address that the next instruction will have. */
    int next() {
        return instructions.size();
    }

    /** Adds the instruction for an element of a container or, for -1, the container. */
    void add(Container container, int index, Instruction instruction) {
        origins.add(container, index);
        instructions.add(shared(instruction));
    }

    /** Adds an instruction that can be made only once everything has an address. */
    void addLater(Container container, int index, Supplier<Instruction> instruction) {
        gaps.set(next());
        waiting.add(instruction);
        add(container, index, Instruction.of(Op.FAIL));
    }

    /** Ends the run of a container that began at an address. Running off it is blamed on its last instruction. */
    void endRun(Container container, int start) {
        if (next() > start) {
            origins.repeat();
        } else {
            origins.add(container, -1);
        }
        instructions.add(shared(Instruction.of(Op.OUT_OF_CONTENT)));
    }

    private Instruction shared(Instruction instruction) {
        return next() < SHARED_FROM ? instruction : recent.intern(instruction);
    }

    /** A place as a value, which an indirect divert may therefore reach. */
    Value target(Place place, Addresses addresses, Slots slots) {
        return targets.computeIfAbsent(
                place, unused -> new Value.Target(addresses.of(place), slots.counter(place), place.path()));
    }

    /** Makes the instructions that waited, and gives them all. */
    List<Instruction> finish() {
        origins.trim();
        for (int gap = gaps.nextSetBit(0); gap >= 0; gap = gaps.nextSetBit(gap + 1)) {
            instructions.set(gap, shared(waiting.remove().get()));
        }
        return instructions;
    }

    /** The address of each place that is used as a value, in order. */
    List<Integer> indirectTargets() {
        return targets.values().stream()
                .map(Value.Target::address)
                .distinct()
                .sorted()
                .toList();
    }
}
