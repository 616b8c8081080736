package parlour.story.bytecode;

import java.util.AbstractList;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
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

    private static final Code[] EMPTY = {};
    private static final Position[] UNKNOWN = {};

    // A large story has hundreds of thousands of containers, so these are not lists, and nothing is made before it is
    // needed.
    private Code[] content = EMPTY;
    private @Nullable Position[] positions = UNKNOWN;
    private int size;
    private List<Container> aside = List.of();
    private @Nullable Map<String, Container> named;

    private String name;
    private String label = "";
    private int flags;
    private boolean function;
    private final @Nullable Position position;
    private @Nullable Container parent;
    private int index = -1;
    private int number = -1;

    /** An empty container; its name may be empty. */
    public Container(String name, @Nullable Position position) {
        this.name = name;
        this.position = position;
    }

    /** Adds an element to the run and gives its index. */
    public int add(Code code, @Nullable Position at) {
        if (code instanceof Container child) {
            adopt(child);
            child.index = size;
        }
        if (size == content.length) {
            content = Arrays.copyOf(content, size + size / 2 + 2);
        }
        if (at != null) {
            positions = size < positions.length ? positions : Arrays.copyOf(positions, content.length);
            positions[size] = at;
        }
        content[size] = code;
        return size++;
    }

    /** Puts a named container beside the run. */
    public void addAside(Container child) {
        adopt(child);
        aside = aside.isEmpty() ? new ArrayList<>(2) : aside;
        aside.add(child);
    }

    private void adopt(Container child) {
        child.parent = this;
        named = null;
    }

    /** Replaces an element that is not a container, once the place that it refers to is known. */
    void set(int at, Code code) {
        content[at] = code;
    }

    /** Lets go of the elements of the run, once nothing will read them again. */
    public void discardRun() {
        content = EMPTY;
        positions = UNKNOWN;
        size = 0;
    }

    /** How many elements the run has. */
    public int size() {
        return size;
    }

    /** The element at an index of the run. */
    public Code get(int at) {
        return content[at];
    }

    /** The elements of the run. */
    public List<Code> content() {
        return new AbstractList<>() {
            @Override
            public Code get(int at) {
                return content[at];
            }

            @Override
            public int size() {
                return size;
            }
        };
    }

    /** The named containers beside the run. */
    public List<Container> aside() {
        return aside.isEmpty() ? aside : Collections.unmodifiableList(aside);
    }

    /** The container of this name, in the run or beside it. */
    public Optional<Container> child(String childName) {
        if (named == null) {
            named = new HashMap<>(2);
            for (int at = 0; at < size; at++) {
                if (content[at] instanceof Container child && !child.name.isEmpty()) {
                    named.put(child.name, child);
                }
            }
            for (Container child : aside) {
                named.put(child.name, child);
            }
        }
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

    /** Its index in {@link Bytecode#containers}, by which tables of containers can be arrays. */
    public int number() {
        return number;
    }

    void number(int newNumber) {
        number = newNumber;
    }

    /** Where the element at an index was written or, for -1, the container. JSON does not say. */
    public Optional<Position> position(int at) {
        return Optional.ofNullable(at < 0 ? position : at < positions.length ? positions[at] : null);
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
        return steps.size() == 1 ? steps.pop() : String.join(".", steps);
    }
}
