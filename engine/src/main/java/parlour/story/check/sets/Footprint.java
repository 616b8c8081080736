package parlour.story.check.sets;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.story.check.slice.Places;
import parlour.story.check.slice.SlicedLens;
import parlour.story.check.slice.Tags;
import parlour.story.check.turn.EndingName;
import parlour.story.program.ChoicePoint;
import parlour.story.program.Instruction;
import parlour.story.program.ListItem;
import parlour.story.program.Op;
import parlour.story.program.Operator;
import parlour.story.program.Program;
import parlour.story.program.Signature;
import parlour.story.program.Signature.Store;
import parlour.story.program.Value;
import parlour.story.run.Probe;

/**
 * Watches one stretch of a turn, and notes which cells it reads and writes, by what each instruction's {@link Signature}
 * declares. Once the stretch has depended on a draw or a group of cells it stops the turn before the next, so that rules add
 * up where whole turns would multiply.
 */
final class Footprint implements Probe {
    private static final int NO_PLACE = -1;
    private static final int NO_FORK = -1;
    private static final int DRAWN = -2;

    /** The cells whose first values decided anything, in the order that they were read. */
    final Set<Cell> read = new LinkedHashSet<>();

    final Set<Cell> written = new HashSet<>();

    private final Program program;
    private final SlicedLens lens;
    private final Places places;
    private final Tags tags;
    private final BitSet played;
    private final Cells cells;
    private final BitSet live;
    private final Stops stops;
    private @Nullable Registers registers;
    private int current;
    private int previous;

    /** The group of cells that the stretch first depended on, if it has depended on anything. */
    private int fork = NO_FORK;

    /** The address of an assignment to a bag that changes only some cells, and those cells. */
    private int partialWrite = -1;

    private List<Cell> partlyWritten = List.of();

    /** @param live the places that matter where it begins */
    Footprint(Rulebook.Study study, BitSet live, Stops stops) {
        this.program = study.story().program();
        this.lens = study.lens();
        this.places = lens.places();
        this.tags = study.tags();
        this.played = study.played();
        this.cells = study.cells();
        this.live = live;
        this.stops = stops;
    }

    /** Notes that the stretch depends on all that a place holds. */
    void read(int place) {
        cells.of(place).forEach(this::read);
    }

    /** Notes that the stretch replaces all that a place holds. */
    void write(int place) {
        written.addAll(cells.of(place));
    }

    /** The share of a turn's limits that the stretch spent. */
    double cost() {
        return registers == null ? 0 : registers.spent();
    }

    /** The address that was played last but one. */
    int previous() {
        return previous;
    }

    @Override
    public String inTag(int address, Value value) {
        return EndingName.printed(tags, address, value);
    }

    @Override
    public boolean stopsBefore(int address, Registers now) {
        registers = now;
        Instruction instruction = program.instruction(address);
        Signature signature = instruction.op().signature();
        boolean mayStop = fork != NO_FORK && partialWrite < 0;
        List<Cell> reads = signature.reads().isEmpty() || !lens.needs(address) ? List.of() : cellsRead(address, now);
        if (mayStop && mightFork(address, reads) && now.canStop() && stops.allows(address, now.hasOffers())) {
            return true;
        }
        previous = current;
        current = address;
        played.set(address);
        fork = lens.steers(address) ? DRAWN : fork;
        reads.forEach(this::read);
        if (!signature.writes().isEmpty()) {
            signature.writes().forEach(store -> noteWrite(placeOf(store, instruction, now), address, now));
        }
        return false;
    }

    /** Whether the stretch might fork again here, or in a string or a tagged line, which it cannot stop inside. */
    private boolean mightFork(int address, List<Cell> reads) {
        for (Cell cell : reads) {
            if (isNews(cell) && cell.size() > 1 && cell.id >> Cells.GROUP_BITS != fork) {
                return true;
            }
        }
        Op op = program.instruction(address).op();
        return op == Op.BEGIN_STRING || op == Op.BEGIN_TAG || lens.steers(address);
    }

    private List<Cell> cellsRead(int address, Registers now) {
        Instruction instruction = program.instruction(address);
        List<Cell> reads = new ArrayList<>();
        for (Store store : instruction.op().signature().reads()) {
            int place = placeOf(store, instruction, now);
            if (place != NO_PLACE) {
                reads.addAll(cells.of(place).size() > 1 ? cellsOfBag(place, address, now) : cells.of(place));
            }
        }
        return reads;
    }

    private int placeOf(Store store, Instruction instruction, Registers now) {
        int operand = instruction.operand();
        int counter = now.operand(0) instanceof Value.Target target ? target.counter() : -1;
        return switch (store) {
            case GLOBAL -> operand;
            case TEMP -> now.globalBehind(operand);
            case VISITS -> places.count(operand);
            case AGE -> places.age(operand);
            case TARGET_VISITS -> counter < 0 ? NO_PLACE : places.count(counter);
            case TARGET_AGE -> counter < 0 ? NO_PLACE : places.age(counter);
            case TURN -> places.turn();
            case SEED -> places.seed();
            case DECK -> places.shuffle(operand);
            case OFFERS -> instruction.op() == Op.CHOICE ? onceCounter(program.choicePoint(operand), now) : NO_PLACE;
            // The station holds the first two, and a rule finds what was counted by comparing before and after.
            case OUTPUT, TEMP_SLOT, ENTERED -> NO_PLACE;
        };
    }

    private int onceCounter(ChoicePoint point, Registers now) {
        boolean isRuledOut = point.conditional() && now.operand(0).equals(Value.of(false));
        return point.onceCounter() < 0 || isRuledOut ? NO_PLACE : places.count(point.onceCounter());
    }

    private void noteWrite(int place, int address, Registers now) {
        if (address == partialWrite) {
            written.addAll(partlyWritten);
            partialWrite = -1;
        } else if (place != NO_PLACE
                && !places.isCounted(place)
                && !cells.of(place).isEmpty()) {
            // A list that is emptied keeps the origins of the one that it replaces.
            if (lens.readsOrigins()
                    && now.operand(0) instanceof Value.Items list
                    && list.items().isEmpty()) {
                read(cells.of(place).get(0));
            }
            write(place);
        }
    }

    /** Asking a bag for some items reads only their cells, and putting them in or taking them out writes only those. */
    private List<Cell> cellsOfBag(int place, int address, Registers now) {
        List<Cell> all = cells.of(place);
        Value operand = pushedBy(program.instruction(address + 1), now);
        if (partialWrite >= 0
                || !cells.isBagged(place, operand)
                || !cells.isBagged(place, now.global(place))
                || program.instruction(address + 2).op() != Op.BINARY) {
            return all;
        }
        List<Cell> named = new ArrayList<>();
        for (Cell cell : all) {
            if (cell.item == null || ((Value.Items) operand).items().contains(cell.item)) {
                named.add(cell);
            }
        }
        Operator operator = program.instruction(address + 2).operator();
        if (operator == Operator.HAS || operator == Operator.HAS_NOT) {
            // One item that is missing settles it, whatever else the bag holds.
            List<ListItem> held = ((Value.Items) now.global(place)).items();
            return named.stream()
                    .filter(cell -> cell.item != null && !held.contains(cell.item))
                    .findFirst()
                    .map(missing -> List.of(all.get(0), missing))
                    .orElse(named);
        } else if ((operator == Operator.ADD || operator == Operator.SUBTRACT)
                && assigns(program.instruction(address + 3), place, now)) {
            partialWrite = address + 3;
            partlyWritten = named;
            return all.subList(0, 1);
        }
        return all;
    }

    private static Value pushedBy(Instruction instruction, Registers now) {
        // Only a value of the station's own will do, since a stop before it would leave the whole bag on the stack.
        if (instruction.op() == Op.GET_TEMP && now.globalBehind(instruction.operand()) < 0) {
            return now.temp(instruction.operand());
        }
        return instruction.op() == Op.PUSH ? instruction.value() : Value.NOTHING;
    }

    private static boolean assigns(Instruction instruction, int slot, Registers now) {
        return instruction.op() == Op.SET_GLOBAL
                ? instruction.operand() == slot
                : instruction.op() == Op.SET_TEMP && now.globalBehind(instruction.operand()) == slot;
    }

    private boolean isNews(Cell cell) {
        return live.get(cell.place) && !written.contains(cell) && !read.contains(cell);
    }

    private void read(Cell cell) {
        if (isNews(cell)) {
            read.add(cell);
            fork = fork == NO_FORK && cell.size() > 1 ? cell.id >> Cells.GROUP_BITS : fork;
        }
    }
}
