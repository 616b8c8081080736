package parlour.story.compile;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import parlour.story.bytecode.Code;
import parlour.story.bytecode.Command;

/** One of ink's own functions: how many arguments it takes, and the element that carries it out. */
record BuiltIn(int arguments, Code code) {
    private static final Map<String, BuiltIn> ALL = all();

    static Optional<BuiltIn> named(String name) {
        return Optional.ofNullable(ALL.get(name));
    }

    static Set<String> names() {
        return ALL.keySet();
    }

    private static Map<String, BuiltIn> all() {
        Map<String, BuiltIn> all = new TreeMap<>(Map.of(
                "CHOICE_COUNT", new BuiltIn(0, Command.CHOICE_COUNT),
                "TURNS", new BuiltIn(0, Command.TURNS),
                "TURNS_SINCE", new BuiltIn(1, Command.TURNS_SINCE),
                "READ_COUNT", new BuiltIn(1, Command.READ_COUNT),
                "RANDOM", new BuiltIn(2, Command.RANDOM),
                "SEED_RANDOM", new BuiltIn(1, Command.SEED_RANDOM),
                "LIST_RANGE", new BuiltIn(3, Command.LIST_RANGE),
                "LIST_RANDOM", new BuiltIn(1, Command.LIST_RANDOM)));
        for (String name : List.of("MIN", "MAX", "POW")) {
            all.put(name, new BuiltIn(2, new Code.Operation(name)));
        }
        for (String name : List.of(
                "FLOOR",
                "CEILING",
                "INT",
                "FLOAT",
                "LIST_MIN",
                "LIST_MAX",
                "LIST_ALL",
                "LIST_COUNT",
                "LIST_VALUE",
                "LIST_INVERT")) {
            all.put(name, new BuiltIn(1, new Code.Operation(name)));
        }
        return Collections.unmodifiableMap(all);
    }
}
