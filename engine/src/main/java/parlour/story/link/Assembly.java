package parlour.story.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import parlour.story.bytecode.Container;
import parlour.story.bytecode.Place;
import parlour.story.program.ChoicePoint;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Value;
import parlour.text.Position;

/** The instructions of a program as they are gathered, some of them waiting for an address. */
final class Assembly {
    private final String file;
    private final List<Instruction> instructions = new ArrayList<>();
    private final List<Runnable> waiting = new ArrayList<>();

    // A large story has millions of instructions, so equal ones are shared and their origins are not objects.
    private final Map<Instruction, Instruction> shared = new HashMap<>();
    private final List<Container> holders = new ArrayList<>();
    private int[] indexes = new int[64];

    private final Map<Place, Value.Target> targets = new HashMap<>();
    final List<ChoicePoint> choicePoints = new ArrayList<>();

    Assembly(String file) {
        this.file = file;
    }

    /** The address that the next instruction will have. */
    int next() {
        return instructions.size();
    }

    void add(Place origin, Instruction instruction) {
        if (next() == indexes.length) {
            indexes = Arrays.copyOf(indexes, next() * 2);
        }
        indexes[next()] = origin.index();
        holders.add(origin.container());
        instructions.add(shared.computeIfAbsent(instruction, Function.identity()));
    }

    void addLater(Place origin, Supplier<Instruction> instruction) {
        int address = next();
        waiting.add(() -> instructions.set(address, instruction.get()));
        add(origin, Instruction.of(Op.FAIL));
    }

    /** A place as a value, which an indirect divert may therefore reach. */
    Value target(Place place, Addresses addresses, Slots slots) {
        return targets.computeIfAbsent(
                place, unused -> new Value.Target(addresses.of(place), slots.counter(place), place.path()));
    }

    Place origin(int address) {
        return new Place(holders.get(address), indexes[address]);
    }

    Position position(Place origin) {
        return position(file, origin);
    }

    private static Position position(String file, Place origin) {
        return origin.container().position(origin.index()).orElseGet(() -> {
            String path = origin.path();
            return new Position(path.isEmpty() ? file : file + " at " + path, 0);
        });
    }

    List<Instruction> instructions() {
        waiting.forEach(Runnable::run);
        return instructions;
    }

    IntFunction<Position> positions() {
        String name = file;
        List<Container> containers = holders;
        int[] at = indexes;
        return address -> position(name, new Place(containers.get(address), at[address]));
    }

    List<Integer> targetValues() {
        return targets.values().stream()
                .map(Value.Target::address)
                .distinct()
                .sorted()
                .toList();
    }
}
