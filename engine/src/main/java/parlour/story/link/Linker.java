package parlour.story.link;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import parlour.story.bytecode.Bytecode;
import parlour.story.bytecode.Code;
import parlour.story.bytecode.Container;
import parlour.story.bytecode.Place;
import parlour.story.outline.Outline;
import parlour.story.program.Instruction;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.program.Scene;
import parlour.story.program.SourceMap;
import parlour.story.program.Symbols;
import parlour.story.program.Value;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.Position;
import parlour.text.SourceLines;

/** Lays a story's containers end to end, scene by scene. JSON that no compiler would write is a {@link BadInputException}. */
public final class Linker {
    private record Waiting(Container container, Addresses addresses) {}

    final Slots slots;
    final Assembly assembly;
    private final Container root;
    private final boolean fromSource;
    private final @Nullable Container lastGather;
    private final BiConsumer<Position, Message> errors;
    private final Addresses addresses;
    private final PathTable paths;
    private final Deque<Waiting> waiting = new ArrayDeque<>();

    /** How often each container has been copied, by its number. */
    private final byte[] copies;

    private final Set<String> missingExternals = new HashSet<>();
    private final List<Scene> scenes = new ArrayList<>();

    private Linker(Bytecode story, String name, boolean fromSource, BiConsumer<Position, Message> errors) {
        this.paths = new PathTable(story.containers());
        this.slots = new Slots(story);
        this.assembly = new Assembly(new Origins(name, paths));
        this.addresses = new Addresses(story.containers().size());
        this.copies = new byte[story.containers().size()];
        this.fromSource = fromSource;
        this.root = story.root();
        this.lastGather = lastGather(root);
        this.errors = errors;
    }

    /**
     * The program of a story whose main file has a name. This uses the bytecode up.
     *
     * @param written the outline of its source, which ink JSON lacks
     * @param errors is told of each EXTERNAL function that has no fallback; the program is then not fit to play
     */
    public static Program link(
            Bytecode story,
            String name,
            SourceLines files,
            @Nullable Outline written,
            BiConsumer<Position, Message> errors) {
        Linker linker = new Linker(story, name, written != null, errors);
        linker.layOutStory();
        Assembly assembly = linker.assembly;
        List<Instruction> code = assembly.finish();
        List<Value> initial =
                Constants.initial(story, linker.slots, place -> assembly.target(place, linker.addresses, linker.slots));
        Symbols symbols = linker.slots.symbols(initial, linker.paths);
        IntFunction<Position> positions = assembly.origins::of;
        Outline outline = written != null
                ? written
                : new CompiledOutliner(code, assembly.choicePoints, symbols, positions).outline(linker.scenes);
        SourceMap source = new SourceMap(name, files, positions, List.copyOf(linker.scenes), outline);
        return new Program(code, assembly.choicePoints, symbols, source, assembly.indirectTargets());
    }

    private void layOutStory() {
        scene(root, Scene.Kind.TOP);
        for (Container knot : root.aside()) {
            if (!knot.name().equals(Bytecode.GLOBALS)) {
                scene(knot, slots.isFunction(knot) ? Scene.Kind.FUNCTION : Scene.Kind.KNOT);
                knot.aside().forEach(stitch -> scene(stitch, Scene.Kind.STITCH));
            }
        }
    }

    private void scene(Container scene, Scene.Kind kind) {
        scenes.add(new Scene(scene.path(), kind, assembly.next(), assembly.origins.of(Place.of(scene))));
        waiting.add(new Waiting(scene, addresses));
        while (!waiting.isEmpty()) {
            Waiting next = waiting.remove();
            int start = assembly.next();
            layOut(next.container, next.addresses, false);
            assembly.endRun(next.container, start);
        }
    }

    /** Lays out a container's run here, and what is beside it later. Says whether it leaves an expression open. */
    boolean layOut(Container container, Addresses in, boolean inExpression) {
        if (!isRootOrKnot(container)) {
            for (Container child : container.aside()) {
                if (!ChoiceTexts.isSharedText(child)) {
                    waiting.add(new Waiting(child, in));
                }
            }
        }
        boolean open = new Translator(this, container, in, inExpression).translate();
        // A large story is then never held twice. Only JSON can refer to an element, and only a copy is laid out again.
        if (fromSource && !in.isCopy()) {
            container.discardRun();
        }
        return open;
    }

    /** Lays out the text that a choice shares with its body, for one of the two. */
    void copy(Container sharedText, Addresses from) {
        if (from.isCopy() || ++copies[sharedText.number()] > 2) {
            throw refusal(Message.of("json.choiceInChoice"));
        }
        layOut(sharedText, from.forCopy(), false);
    }

    /** Adds an instruction that goes to a place, which may not have been laid out yet. */
    void goTo(Op op, int operand, Container from, int index, Place to, Addresses in) {
        assembly.addLater(from, index, () -> Instruction.of(op, operand).to(in.past(to), slots.entered(from, to)));
    }

    /** The ink function that stands in for an external one. */
    Optional<Container> fallback(Code.External external, Place caller) {
        Optional<Container> function = root.child(external.name());
        if (function.isEmpty() && missingExternals.add(external.name())) {
            errors.accept(assembly.origins.of(caller), Message.of("compile.external", external.name()));
        }
        return function;
    }

    /** The operand of a DONE: the compiler closes the top of the story with one, and the root with another. */
    int impliedDone(Container holder) {
        if (holder.equals(root)) {
            return Instruction.AFTER_CHOICES;
        }
        return holder.equals(lastGather) ? Instruction.AFTER_TEXT : Instruction.PLAIN;
    }

    /** The gather that the compiler adds to the top of the story, which holds nothing but a DONE. */
    private static @Nullable Container lastGather(Container root) {
        if (root.size() == 0 || !(root.get(0) instanceof Container weave)) {
            return null;
        }
        Container last = weave.aside().stream()
                .filter(child -> !child.name().startsWith("c-"))
                .reduce(weave, (earlier, later) -> later);
        while (last.size() > 0 && last.get(last.size() - 1) instanceof Container inner) {
            last = inner;
        }
        return last.name().startsWith("g-") && last.size() == 1 ? last : null;
    }

    /** The error for JSON that holds something which no compiler would write. */
    static BadInputException refusal(Message what) {
        return new BadInputException(Message.of("json.holds", what));
    }

    private boolean isRootOrKnot(Container container) {
        return container.equals(root) || (container.index() < 0 && root.equals(container.parent()));
    }
}
