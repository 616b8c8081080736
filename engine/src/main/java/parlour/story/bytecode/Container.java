package parlour.story.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.text.Position;

/** A run of elements that play in order, and the named containers beside it that only a divert can reach. */
public final class Container implements Code {
    /** The flag for counting visits. */
    public static final int VISITS = 1;
    /** The flag for remembering the turn of the last visit. */
    public static final int TURNS = 2;
    /** The flag for counting only the visits that begin at the first element. */
    public static final int START_ONLY = 4;

    private final List<Code> content = new ArrayList<>(0);
    private final List<@Nullable Position> positions = new ArrayList<>(0);
    private Map<String, Container> named = Map.of();
    private String name;
    private String label = "";
    private int flags;
    private boolean function;
    private final @Nullable Position position;
    private @Nullable Container parent;
    private int index = -1;

    /** An empty container; its name may be empty. */
    public Container(String name, @Nullable Position position) {
        this.name = name;
        this.position = position;
    }

    /** Adds an element to the run and gives its index. */
    public int add(Code code, @Nullable Position at) {
        if (code instanceof Container child) {
            adopt(child);
            child.index = content.size();
        }
        content.add(code);
        positions.add(at);
        return content.size() - 1;
    }

    /** Puts a named container beside the run. */
    public void addAside(Container child) {
        adopt(child);
    }

    private void adopt(Container child) {
        child.parent = this;
        if (!child.name.isEmpty()) {
            named = named.isEmpty() ? new LinkedHashMap<>(2) : named;
            named.put(child.name, child);
        }
    }

    /** Replaces an element that is not a container, once the place that it refers to is known. */
    public void set(int at, Code code) {
        content.set(at, code);
    }

    /** The elements of the run. */
    public List<Code> content() {
        return Collections.unmodifiableList(content);
    }

    /** The named containers beside the run. */
    public List<Container> aside() {
        return named.isEmpty()
                ? List.of()
                : named.values().stream().filter(child -> child.index < 0).toList();
    }

    /** The container of this name, in the run or beside it. */
    public Optional<Container> child(String childName) {
        return Optional.ofNullable(named.get(childName));
    }

    /** Its name in paths, or empty. */
    public String name() {
        return name;
    }

    /** Names it; this must come before it joins a parent. */
    public void name(String newName) {
        name = newName;
    }

    /** What the author called this knot, stitch, choice or gather, or empty. */
    public String label() {
        return label;
    }

    /** Records what the author called it. */
    public void label(String newLabel) {
        label = newLabel;
    }

    /** Its flags for counting. As in ink's JSON, a container that is not counted has none. */
    public int flags() {
        return flags == START_ONLY ? 0 : flags;
    }

    /** Sets more flags. */
    public void flag(int more) {
        flags |= more;
    }

    /** Whether the author declared it as a function. */
    public boolean isFunction() {
        return function;
    }

    /** Records that it is a function. */
    public void markAsFunction() {
        function = true;
    }

    /** The container that holds it; the root has none. */
    public @Nullable Container parent() {
        return parent;
    }

    /** Its index in its parent's run, or -1. */
    public int index() {
        return index;
    }

    /** Where the element at an index was written or, for -1, the container. JSON does not say. */
    public Optional<Position> position(int at) {
        return Optional.ofNullable(at < 0 ? position : positions.get(at));
    }

    /** The step from its parent to it in a path. */
    String step() {
        return name.isEmpty() ? Integer.toString(index) : name;
    }

    /** The path from the root, such as {@code knot.0.c-1}. */
    public String path() {
        Deque<String> steps = new ArrayDeque<>();
        for (Container at = this; at.parent != null; at = at.parent) {
            steps.push(at.step());
        }
        return String.join(".", steps);
    }
}
