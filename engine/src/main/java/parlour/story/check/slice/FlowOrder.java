package parlour.story.check.slice;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.story.check.graph.Graph;
import parlour.story.check.graph.IntList;
import parlour.story.program.Instruction;
import parlour.story.program.ListItem;
import parlour.story.program.Op;
import parlour.story.program.Operator;
import parlour.story.program.Program;
import parlour.story.program.Signature.Course;
import parlour.story.program.Value;

/** Orders in which a search by sets does least work. Any other order would give the same result, more slowly. */
public final class FlowOrder {
    private final BitSet stepped;
    private final int[] addressRanks;
    private final Map<Integer, Integer> placeRanks = new HashMap<>();
    private final Map<ListItem, Integer> itemRanks = new HashMap<>();

    FlowOrder(Program program, Model model, BitSet stepped) {
        this.stepped = stepped;
        addressRanks = new int[program.size()];
        int[] postorder = withinCalls(program).postorder();
        for (int rank = 0; rank < postorder.length; rank++) {
            addressRanks[postorder[rank]] = postorder.length - rank;
        }
        Nodes nodes = model.nodes();
        Map<Integer, List<Integer>> enteredAt = new HashMap<>();
        BitSet met = new BitSet();
        IntList open = new IntList();
        for (open.add(0); !open.isEmpty(); ) {
            int node = open.pop();
            if (met.get(node)) {
                continue;
            }
            met.set(node);
            Instruction instruction = nodes.instruction(node);
            // A choice's counter counts when it is picked, and so belongs with what its body does.
            if (instruction.op() == Op.CHOICE) {
                enteredAt.put(instruction.target(), instruction.enters());
            } else {
                instruction.enters().forEach(counter -> rankCounter(model.places(), counter));
            }
            enteredAt
                    .getOrDefault(nodes.address(node), List.of())
                    .forEach(counter -> rankCounter(model.places(), counter));
            rankWrites(program, model, node);
            int[] onward = model.flow().next().from(node);
            for (int at = onward.length - 1; at >= 0; at--) {
                open.add(onward[at]);
            }
        }
    }

    /** Where an instruction comes in its call: after all that can lead to it in one turn, loops aside. */
    public int ofAddress(int address) {
        return addressRanks[address];
    }

    /** Where a place comes among places and items. Those that one stretch of the story changes are near each other. */
    public int ofPlace(int place) {
        // A counter has many values, and a change to anything beneath it would be made once for each.
        return stepped.get(place) ? Integer.MAX_VALUE : placeRanks.getOrDefault(place, ranked());
    }

    /** Whether a variable is added to or taken from. */
    public boolean isCounter(int place) {
        return stepped.get(place);
    }

    /** Where an item of a list comes among places and items. */
    public int ofItem(ListItem item) {
        return itemRanks.getOrDefault(item, ranked());
    }

    private void rankWrites(Program program, Model model, int node) {
        Instruction instruction = model.nodes().instruction(node);
        if (instruction.op() == Op.VISIT) {
            rankCounter(model.places(), instruction.operand());
        } else if (instruction.op() == Op.SET_GLOBAL
                || instruction.op() == Op.REF_GLOBAL
                || instruction.op() == Op.SHUFFLE) {
            placeRanks.putIfAbsent(model.places().of(node), ranked());
        } else if (instruction.value() instanceof Value.Items list) {
            Operator use = program.instruction(model.nodes().address(node) + 1).operator();
            if (use == Operator.ADD || use == Operator.SUBTRACT) {
                list.items().forEach(item -> itemRanks.putIfAbsent(item, ranked()));
            }
        }
    }

    private void rankCounter(Places places, int counter) {
        placeRanks.putIfAbsent(places.count(counter), ranked());
        placeRanks.putIfAbsent(places.age(counter), ranked());
    }

    private int ranked() {
        return placeRanks.size() + itemRanks.size();
    }

    private static Graph withinCalls(Program program) {
        Graph.Edges edges = new Graph.Edges();
        for (int address = 0; address < program.size(); address++) {
            Instruction instruction = program.instruction(address);
            Course course = instruction.op().signature().course();
            if (course == Course.TO_TARGET || course == Course.NEXT_OR_TARGET || instruction.op() == Op.THREAD) {
                edges.add(address, instruction.target());
            }
            if (course != Course.TO_TARGET && course != Course.TO_POPPED && course != Course.LEAVE) {
                edges.add(address, address + 1);
            }
        }
        return edges.among(program.size());
    }
}
