package parlour.story.link;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import parlour.story.bytecode.Container;
import parlour.story.bytecode.Place;
import parlour.text.Position;

/** Where each instruction came from. A large story has millions, so an origin is two numbers and not an object. */
final class Origins {
    private final String main;
    private final PathTable paths;
    private final List<String> files = new ArrayList<>();

    /** In source, the complement of an index into the files, then a line. In JSON, the number of a container, then an index. */
    private int[] pairs = new int[128];

    private int size;

    Origins(String main, PathTable paths) {
        this.main = main;
        this.paths = paths;
    }

    /** Notes that the next instruction comes from an element of a container or, for -1, the container. */
    void add(Container container, int index) {
        Position written = container.position(index).orElse(null);
        if (written == null) {
            add(container.number(), index);
            return;
        }
        if (files.isEmpty() || !files.get(files.size() - 1).equals(written.file())) {
            files.add(written.file());
        }
        add(~(files.size() - 1), written.line());
    }

    /** Notes that the next instruction comes from where the last did. */
    void repeat() {
        add(pairs[size - 2], pairs[size - 1]);
    }

    private void add(int first, int second) {
        if (size == pairs.length) {
            pairs = Arrays.copyOf(pairs, size + size / 4 * 2);
        }
        pairs[size++] = first;
        pairs[size++] = second;
    }

    /** Gives up the room that was kept for more. */
    void trim() {
        pairs = Arrays.copyOf(pairs, size);
    }

    /** Where the instruction at an address came from. */
    Position of(int address) {
        int first = pairs[2 * address];
        int second = pairs[2 * address + 1];
        return first < 0 ? new Position(files.get(~first), second) : inJson(first, second);
    }

    /** Where a place was written. */
    Position of(Place place) {
        return place.container()
                .position(place.index())
                .orElseGet(() -> inJson(place.container().number(), place.index()));
    }

    private Position inJson(int container, int index) {
        String path = paths.path(container, index);
        return new Position(path.isEmpty() ? main : main + " at " + path, 0);
    }
}
