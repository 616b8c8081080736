package parlour.story.check.slice;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.program.Signature;
import parlour.story.program.Signature.Store;

/**
 * Numbers everything in a state that can hold a value: global variables, visit counts, the turns since each visit,
 * the turn, the seed, shuffles, and then each context's temporary variables.
 */
public final class Places {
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
            Signature signature = nodes.op(node).signature();
            named[node] =
                    nodes.op(node) == Op.REF_GLOBAL ? nodes.instruction(node).operand() : NONE;
            for (Set<Store> stores : List.of(signature.reads(), signature.writes())) {
                for (Store store : stores) {
                    named[node] = Math.max(named[node], placeOf(store, nodes, node));
                }
            }
            if (nodes.op(node) == Op.REF_TEMP) {
                lent.set(named[node]);
            }
        }
    }

    private int placeOf(Store store, Nodes nodes, int node) {
        int operand = nodes.instruction(node).operand();
        return switch (store) {
            case GLOBAL -> operand;
            case TEMP, TEMP_SLOT -> addTemp(nodes.context(node), operand);
            case VISITS -> count(operand);
            case AGE -> age(operand);
            case TURN -> turn;
            case DECK -> shuffle(operand);
            case OUTPUT, TARGET_VISITS, TARGET_AGE, ENTERED, SEED, OFFERS -> NONE;
        };
    }

    /** What a place that all threads share is: a GLOBAL, VISITS, an AGE, the TURN, the SEED or a DECK. */
    public Store storeOf(int place) {
        if (place < turn) {
            return place < firstCount ? Store.GLOBAL : place < firstAge ? Store.VISITS : Store.AGE;
        }
        return place == turn ? Store.TURN : place == seed() ? Store.SEED : Store.DECK;
    }

    /** The slot, counter or shuffle of a place that all threads share. */
    public int indexOf(int place) {
        return place - (place < firstCount ? 0 : place < firstAge ? firstCount : place < turn ? firstAge : shuffle(0));
    }

    /** How many places, from the first, all threads share. */
    public int shared() {
        return firstTemp;
    }

    int size() {
        return size;
    }

    /** The place that a node's instruction names, or {@link #NONE}. */
    int of(int node) {
        return named[node];
    }

    /** The place of the visits on a counter. */
    public int count(int counter) {
        return firstCount + counter;
    }

    /** The place of the turns since a counter counted. */
    public int age(int counter) {
        return firstAge + counter;
    }

    /** The place of the number of the turn. */
    public int turn() {
        return turn;
    }

    /** The place of the seed. */
    public int seed() {
        return turn + 1;
    }

    /** The place of the cards that a shuffle has dealt. */
    public int shuffle(int shuffle) {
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
    public boolean isCounted(int place) {
        return place >= firstCount && place <= turn;
    }

    /** Whether a temporary variable is ever passed by {@code ref}, so that another frame can see it. */
    boolean isLent(int place) {
        return lent.get(place);
    }

    private int addTemp(int context, int slot) {
        while (tempsByContext.size() <= context) {
            tempsByContext.add(new HashMap<>());
        }
        return tempsByContext.get(context).computeIfAbsent(slot, unused -> size++);
    }
}
