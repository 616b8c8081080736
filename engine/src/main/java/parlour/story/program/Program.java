package parlour.story.program;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import parlour.story.outline.Outline;
import parlour.text.Diagnostic;
import parlour.text.Message;
import parlour.text.Position;

/** A compiled story. It is immutable, looks up no names in play, and is shared by everyone who plays it. */
public final class Program {
    private final Instruction[] code;
    private final List<ChoicePoint> choicePoints;
    private final Symbols symbols;
    private final SourceMap source;
    private final List<Integer> indirectTargets;
    private final Map<String, Integer> globalSlots = new HashMap<>();
    private volatile @Nullable String hash;

    /** Puts together what the linker made. */
    public Program(
            List<Instruction> code,
            List<ChoicePoint> choicePoints,
            Symbols symbols,
            SourceMap source,
            List<Integer> indirectTargets) {
        this.code = code.toArray(Instruction[]::new);
        this.choicePoints = List.copyOf(choicePoints);
        this.symbols = symbols;
        this.source = source;
        this.indirectTargets = indirectTargets;
        symbols.globals().forEach(name -> globalSlots.put(name, globalSlots.size()));
    }

    /** The name of the main file. */
    public String name() {
        return source.name();
    }

    /** A fingerprint of what the story does. Comments and layout do not change it. */
    public String hash() {
        String known = hash;
        if (known == null) {
            known = Fingerprint.of(Arrays.asList(code), choicePoints, symbols);
            hash = known;
        }
        return known;
    }

    /** What its source holds and where. */
    public Outline outline() {
        return source.outline();
    }

    /** The address where play begins. */
    public int start() {
        return 0;
    }

    /** How many instructions there are. */
    public int size() {
        return code.length;
    }

    /** The instruction at an address. */
    public Instruction instruction(int address) {
        return code[address];
    }

    /** The choice that a CHOICE instruction's operand stands for. */
    public ChoicePoint choicePoint(int operand) {
        return choicePoints.get(operand);
    }

    /** Whether a player can read what the instruction at an address gives: words, a value or a choice. */
    public boolean isText(int address) {
        Instruction instruction = code[address];
        return switch (instruction.op()) {
            case TEXT -> !instruction.text().isBlank();
            case PRINT -> true;
            case CHOICE -> !choicePoint(instruction.operand()).fallback();
            default -> false;
        };
    }

    /** Every address where the instruction at an address may land if it goes to a target that it pops. */
    public int[] indirectTargets(int address) {
        if (code[address].op() == Op.TUNNEL_RETURN && address > 0 && code[address - 1].op() == Op.PUSH) {
            return code[address - 1].value() instanceof Value.Target target ? new int[] {target.address()} : new int[0];
        }
        return indirectTargets.stream().mapToInt(Integer::intValue).toArray();
    }

    /** Where an instruction was written. For JSON the file's name is followed by a path, and there is no line. */
    public Position position(int address) {
        return source.positions().apply(address);
    }

    /** A message about the instruction at an address, with its place and its source line. */
    public Diagnostic diagnostic(int address, Message message) {
        return source.files().diagnostic(position(address), message);
    }

    /** The top of the story, then every knot, stitch and function. */
    public List<Scene> scenes() {
        return source.scenes();
    }

    /** The scene that holds an address. */
    public Scene sceneAt(int address) {
        List<Scene> scenes = source.scenes();
        int low = 0;
        int high = scenes.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (scenes.get(middle).entry() <= address) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return scenes.get(low);
    }

    /** The names of the global variables, by slot. */
    public List<String> globals() {
        return symbols.globals();
    }

    /** The slot of a global variable. */
    public OptionalInt global(String name) {
        Integer slot = globalSlots.get(name);
        return slot == null ? OptionalInt.empty() : OptionalInt.of(slot);
    }

    /** What a global variable holds when play begins. */
    public Value initialValue(int slot) {
        return symbols.initialValues().get(slot);
    }

    /** The names of the temporary variables and parameters, by slot. */
    public List<String> temps() {
        return symbols.temps();
    }

    /** The names of the places whose visits are counted, by counter. */
    public List<String> counters() {
        return symbols.counters();
    }

    /** How many counters, from the first, also remember the turn of their last visit. */
    public int timedCounters() {
        return symbols.timedCounters();
    }

    /** How many shuffles the story has. */
    public int shuffles() {
        return symbols.shuffles();
    }

    /** The story's LISTs. */
    public ListTable lists() {
        return symbols.lists();
    }
}
