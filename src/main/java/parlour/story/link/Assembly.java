package parlour.story.link;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import parlour.story.bytecode.Place;
import parlour.story.program.ChoicePoint;
import parlour.story.program.Instruction;
import parlour.story.program.Value;
import parlour.text.Position;

/** The instructions of a program as they are gathered, some of them waiting for an address. */
final class Assembly {
    private final String file;
    private final List<Supplier<Instruction>> instructions = new ArrayList<>();
    private final List<Place> origins = new ArrayList<>();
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
        addLater(origin, () -> instruction);
    }

    void addLater(Place origin, Supplier<Instruction> instruction) {
        instructions.add(instruction);
        origins.add(origin);
    }

    /** A place as a value, which an indirect divert may therefore reach. */
    Value target(Place place, Addresses addresses, Slots slots) {
        return targets.computeIfAbsent(
                place, unused -> new Value.Target(addresses.of(place), slots.counter(place), place.path()));
    }

    Place origin(int address) {
        return origins.get(address);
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
        return instructions.stream().map(Supplier::get).toList();
    }

    IntFunction<Position> positions() {
        String name = file;
        List<Place> places = List.copyOf(origins);
        return address -> position(name, places.get(address));
    }

    List<Integer> targetValues() {
        return targets.values().stream()
                .map(Value.Target::address)
                .distinct()
                .sorted()
                .toList();
    }
}
