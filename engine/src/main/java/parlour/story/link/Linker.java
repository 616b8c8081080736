package parlour.story.link;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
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
import parlour.text.Message;
import parlour.text.Position;
import parlour.text.SourceLines;

/** Lays a story's containers end to end, scene by scene. JSON that no compiler would write is a {@link BadInputException}. */
public final class Linker {
    private record Waiting(Container container, Addresses addresses) {}

    final Slots slots;
    final Assembly assembly;
    private final Container root;
    private final @Nullable Container lastGather;
    private final BiConsumer<Position, Message> errors;
    private final Addresses addresses = new Addresses(null);
    private final Deque<Waiting> waiting = new ArrayDeque<>();
    private final Map<Container, Integer> copies = new HashMap<>();
    private final Set<String> missingExternals = new HashSet<>();
    private final List<Scene> scenes = new ArrayList<>();

    private Linker(Bytecode story, String name, BiConsumer<Position, Message> errors) {
        this.slots = new Slots(story);
        this.assembly = new Assembly(name);
        this.root = story.root();
        this.lastGather = lastGather(root);
        this.errors = errors;
    }

    /**
     * The program of a story whose main file has a name.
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
        Linker linker = new Linker(story, name, errors);
        linker.layOutStory();
        Assembly assembly = linker.assembly;
        List<Instruction> code = assembly.instructions();
        List<Value> initial =
                Constants.initial(story, linker.slots, place -> assembly.target(place, linker.addresses, linker.slots));
        Symbols symbols = linker.slots.symbols(initial);
        Outline outline = written != null
                ? written
                : new CompiledOutliner(code, assembly.choicePoints, symbols, assembly.positions())
                        .outline(linker.scenes);
        SourceMap source = new SourceMap(name, files, assembly.positions(), List.copyOf(linker.scenes), outline);
        return new Program(code, assembly.choicePoints, symbols, source, assembly.targetValues());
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
        scenes.add(new Scene(scene.path(), kind, assembly.next(), assembly.position(Place.of(scene))));
        waiting.add(new Waiting(scene, addresses));
        while (!waiting.isEmpty()) {
            Waiting next = waiting.remove();
            int start = assembly.next();
            layOut(next.container, next.addresses, false);
            Place last = assembly.next() > start ? assembly.origin(assembly.next() - 1) : Place.of(next.container);
            assembly.add(last, Instruction.of(Op.OUT_OF_CONTENT));
        }
    }

    /** Lays out a container's run here, and what is beside it later. Says whether it leaves an expression open. */
    boolean layOut(Container container, Addresses in, boolean inExpression) {
        if (!isRootOrKnot(container)) {
            container.aside().stream()
                    .filter(child -> !ChoiceTexts.isSharedText(child))
                    .forEach(child -> waiting.add(new Waiting(child, in)));
        }
        return new Translator(this, container, in, inExpression).translate();
    }

    /** Lays out the text that a choice shares with its body, for one of the two. */
    void copy(Container sharedText, Addresses from) {
        if (from.isCopy() || copies.merge(sharedText, 1, Integer::sum) > 2) {
            throw Constants.bad(Message.of("json.choiceInChoice"));
        }
        layOut(sharedText, new Addresses(from), false);
    }

    /** Adds an instruction that goes to a place, which may not have been laid out yet. */
    void goTo(Instruction instruction, Place from, Place to, Addresses in) {
        assembly.addLater(from, () -> instruction.to(in.past(to), slots.entered(from.container(), to)));
    }

    /** The ink function that stands in for an external one. */
    Optional<Container> fallback(Code.External external, Place caller) {
        Optional<Container> function = root.child(external.name());
        if (function.isEmpty() && missingExternals.add(external.name())) {
            errors.accept(assembly.position(caller), Message.of("compile.external", external.name()));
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
        if (root.content().isEmpty() || !(root.content().get(0) instanceof Container weave)) {
            return null;
        }
        Container last = weave.aside().stream()
                .filter(child -> !child.name().startsWith("c-"))
                .reduce(weave, (earlier, later) -> later);
        while (!last.content().isEmpty() && last.content().get(last.content().size() - 1) instanceof Container inner) {
            last = inner;
        }
        return last.name().startsWith("g-") && last.content().size() == 1 ? last : null;
    }

    private boolean isRootOrKnot(Container container) {
        return container.equals(root) || (container.index() < 0 && root.equals(container.parent()));
    }
}
