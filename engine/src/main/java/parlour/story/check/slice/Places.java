package parlour.story.check.slice;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.story.program.Program;

/**
 * Numbers everything in a state that can hold a value: global variables, visit counts, the turns since each visit,
 * the turn, the seed, shuffles, and then each context's temporary variables.
 */
final class Places {
    static final int NONE = -1;

    private final int firstCount;
    private final int firstAge;
    private final int turn;
    private final int firstTemp;
    private final List<Map<Integer, Integer>> tempsByContext = new ArrayList<>();
    private final int[] named;
    private final BitSet lent = new BitSet();
    private int size;

    Places(Program program, Nodes nodes) {
        firstCount = program.globals().size();
        firstAge = firstCount + program.counters().size();
        turn = firstAge + program.counters().size();
        firstTemp = turn + 2 + program.shuffles();
        size = firstTemp;
        named = new int[nodes.size()];
        for (int node = 0; node < nodes.size(); node++) {
            int operand = nodes.instruction(node).operand();
            named[node] = switch (nodes.op(node)) {
                case GET_GLOBAL, SET_GLOBAL, REF_GLOBAL -> operand;
                case GET_TEMP, SET_TEMP, DECLARE_TEMP -> addTemp(nodes.context(node), operand);
                case REF_TEMP -> lend(addTemp(nodes.context(node), operand));
                case VISIT, READ_COUNT, VISIT_INDEX -> count(operand);
                case TURNS_SINCE -> age(operand);
                case TURNS -> turn;
                case SHUFFLE -> shuffle(operand);
                default -> NONE;
            };
        }
    }

    int size() {
        return size;
    }

    /** The place that a node's instruction names, or {@link #NONE}. */
    int of(int node) {
        return named[node];
    }

    int count(int counter) {
        return firstCount + counter;
    }

    int age(int counter) {
        return firstAge + counter;
    }

    int turn() {
        return turn;
    }

    int seed() {
        return turn + 1;
    }

    int shuffle(int shuffle) {
        return turn + 2 + shuffle;
    }

    /** A temporary variable's place, or {@link #NONE} if the context never mentions it. */
    int temp(int context, int slot) {
        return context < tempsByContext.size() ? tempsByContext.get(context).getOrDefault(slot, NONE) : NONE;
    }

    boolean isTemp(int place) {
        return place >= firstTemp;
    }

    /** Whether a place holds a number that play itself counts upwards. */
    boolean isCounted(int place) {
        return place >= firstCount && place <= turn;
    }

    /** Whether a temporary variable is ever passed by {@code ref}, so that another frame can see it. */
    boolean isLent(int place) {
        return lent.get(place);
    }

    private int lend(int place) {
        lent.set(place);
        return place;
    }

    private int addTemp(int context, int slot) {
        while (tempsByContext.size() <= context) {
            tempsByContext.add(new HashMap<>());
        }
        return tempsByContext.get(context).computeIfAbsent(slot, unused -> size++);
    }
}
