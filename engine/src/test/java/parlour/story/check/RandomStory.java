package parlour.story.check;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** Writes small, tangled stories, each mixing a few of the features that could fool a reduced search. */
public final class RandomStory {
    enum Feature {
        UNBOUNDED,
        COUNTS,
        TURNS,
        SEQUENCES,
        DRAWS,
        SEEDS,
        TUNNELS,
        THREADS,
        FUNCTIONS,
        DIVERT_VARIABLES,
        LISTS,
        STRINGS,
        TEMPS,
        ERRORS,
        INPUT
    }

    private static final String LIBRARY = """
            === function bump(ref x, by) ===
            ~ x = (x + by) % 3
            === function raise(ref x) ===
            ~ x++
            === function relay(ref x) ===
            ~ bump(x, 1)
            === function swap(ref x, ref y) ===
            ~ temp held = x
            ~ x = y
            ~ y = held
            === function above(x, limit) ===
            ~ return x > limit
            === function climb(ref total, steps) ===
            ~ temp own = steps
            {steps > 0:
              ~ climb(own, steps - 1)
            }
            ~ total = (total + own) % 4
            === function sum(x) ===
            {x <= 0 or x > 3:
              ~ return 0
            }
            ~ return x + sum(x - 1)
            === function word(x) ===
            {x > 1:
              many
            - else:
              few
            }
            === function lately(-> place) ===
            ~ return TURNS_SINCE(place) == 1
            === function often(-> place) ===
            ~ return READ_COUNT(place) > 1
            """;

    private final SplittableRandom random;
    private final Set<Feature> features = EnumSet.noneOf(Feature.class);
    private final List<String> lines = new ArrayList<>();
    private final int knots;
    private final boolean loops;
    private int knot;
    private boolean hasTemp;

    private RandomStory(long seed) {
        random = new SplittableRandom(seed);
        knots = 2 + random.nextInt(4);
        loops = random.nextInt(4) > 0;
        for (int count = 2 + random.nextInt(5); count > 0; count--) {
            features.add(Feature.values()[random.nextInt(Feature.values().length)]);
        }
    }

    /** A tangled story for an even seed, and a bare one for an odd seed. */
    public static String of(long seed) {
        return seed % 2 == 0 ? new RandomStory(seed).text() : RandomHub.text(seed);
    }

    private String text() {
        add("VAR a = 0", "VAR b = 1", "VAR c = 2", "VAR s = \"few\"", "VAR next = -> last");
        add("LIST bag = (key), map, rope", "LIST pets = cat, dog", "-> k0");
        for (knot = 0; knot < knots; knot++) {
            add("=== k" + knot + " ===");
            hasTemp = false;
            if (has(Feature.TEMPS)) {
                add(random.nextInt(4) > 0 ? "~ temp t = " + number() : "{" + condition() + ":\n~ temp t = 1\n}");
                hasTemp = true;
            }
            statements(2, true);
            choices();
        }
        hasTemp = false;
        knot = knots - 1;
        tunnelsAndThreads();
        add("=== last ===");
        statements(random.nextInt(8) == 0 ? 1 : 0, false);
        add("The end.", "-> END", LIBRARY);
        return String.join("\n", lines);
    }

    private void tunnelsAndThreads() {
        add("=== visit(ref x, y) ===", "~ x = y % 3", "+ {x != 1} [Stay]");
        statements(1, false);
        add(
                "+ [Go]",
                "~ x = 1",
                "-",
                "{" + condition() + ":",
                pick("->-> last", "->-> " + place(), "->->", "-> last"),
                "}",
                "->->");
        add("=== aside ===");
        statements(1, false);
        add("->->", "=== extras(-> back, y) ===", pick("* ", "+ ") + "{" + condition() + "} [Extra]", "~ b = y % 3");
        statements(1, false);
        add("-> back", "=== busy ===");
        statements(1, false);
        add("-> DONE");
    }

    private void choices() {
        if (has(Feature.THREADS) && random.nextBoolean()) {
            add("<- extras(-> " + place() + ", " + number() + ")");
            statements(1, false);
        }
        for (int choice = 1 + random.nextInt(3); choice > 0; choice--) {
            String test = random.nextInt(3) == 0 ? "{" + condition() + "} " : "";
            add(pick("* ", "+ ", "+ ") + test + "[Pick " + (random.nextInt(5) == 0 ? inline() : "")
                    + (random.nextInt(12) == 0 ? " # {" + condition() + ":UNCLICKABLE}" : "") + "]");
            statements(1, true);
            leave();
        }
        if (random.nextInt(3) == 0) {
            add("+ -> last");
        }
    }

    private void leave() {
        switch (random.nextInt(14)) {
            case 0 ->
                add(
                        "Over. # ending: "
                                + pick(
                                        "win One",
                                        "lose Two",
                                        "win Score {a}",
                                        "lose Score {b}",
                                        "{a > 1:win Much|lose Little}",
                                        "Named {s}"),
                        inline(),
                        pick("-> END", "-> last"));
            case 1 -> add(has(Feature.ERRORS) ? "Lost." : "-> DONE");
            case 2, 3 -> add(has(Feature.DIVERT_VARIABLES) ? "-> next" : "-> " + place());
            default -> add("-> " + place());
        }
    }

    private void statements(int depth, boolean mayCall) {
        for (int count = random.nextInt(3); count > 0; count--) {
            statement(depth, mayCall);
        }
    }

    private void statement(int depth, boolean mayCall) {
        List<Runnable> options = new ArrayList<>();
        options.add(() -> add("Text " + inline()));
        options.add(() -> add("~ " + variable() + " = " + number() + " % 3"));
        options.add(() -> add("~ " + variable() + " = " + random.nextInt(3)));
        if (depth > 0) {
            options.add(() -> block("{" + condition() + ":", depth, "- else:"));
            options.add(() -> block("{" + condition() + ":", depth));
            options.add(() -> block("{" + number() + ":\n- 0:", depth, "- 2:"));
            when(
                    Feature.SEQUENCES,
                    options,
                    () -> block(
                            "{" + pick("stopping", "cycle", "once", "shuffle", "shuffle once", "shuffle stopping")
                                    + ":\n-",
                            depth,
                            "-",
                            "-"));
            options.add(() -> add("{" + condition() + ": -> last}"));
        }
        when(
                Feature.UNBOUNDED,
                options,
                () -> add("~ " + variable() + pick("++", "++", " += 2", "--", " = a + 1", " += b")));
        when(Feature.SEEDS, options, () -> add("~ SEED_RANDOM(" + number() + ")"));
        when(Feature.DIVERT_VARIABLES, options, () -> add("~ next = -> " + (loops ? place() : "last")));
        when(
                Feature.LISTS,
                options,
                () -> add("~ bag "
                        + pick(
                                "+= map",
                                "-= key",
                                "= ()",
                                "= cat",
                                "= LIST_INVERT(bag)",
                                "++",
                                "= LIST_RANDOM(LIST_ALL(bag))")));
        when(
                Feature.STRINGS,
                options,
                () -> add("~ s = \"" + pick("{word(a)}", "{b > 0:many|few}", "{c % 2}", "{~few|many}") + "\""));
        when(
                Feature.INPUT,
                options,
                () -> add("Say?" + pick("", "", "{" + condition() + ":<>}") + " # input: " + pick("s", "s", "c")));
        when(
                Feature.ERRORS,
                options,
                () -> add(pick(
                        "Share {6 / " + number() + "}",
                        "~ c = s",
                        "Less {c - 1}",
                        "Roll {RANDOM(1, a % 3)}",
                        "Both {bag && next}")));
        when(
                Feature.FUNCTIONS,
                options,
                () -> add("~ "
                        + pick(
                                        "bump(%s, 2)",
                                        "relay(%s)",
                                        "swap(%s, b)",
                                        "climb(%s, 2)",
                                        has(Feature.UNBOUNDED) ? "raise(%s)" : "bump(%s, b)")
                                .replace("%s", variable())));
        if (mayCall) {
            when(
                    Feature.TUNNELS,
                    options,
                    () -> add(pick("-> aside ->", "-> visit(" + variable() + ", " + number() + ") ->")));
            when(Feature.THREADS, options, () -> add("<- busy"));
        }
        options.get(random.nextInt(options.size())).run();
    }

    private void block(String opening, int depth, String... dividers) {
        add(opening, "First.");
        statements(depth - 1, false);
        for (String divider : dividers) {
            add(divider, "Other.");
            statements(depth - 1, false);
        }
        add("}");
    }

    private String inline() {
        List<Supplier<String>> options = new ArrayList<>();
        options.add(() -> "{" + number() + "}");
        options.add(() -> "{" + condition() + ":yes|no}");
        when(Feature.SEQUENCES, options, () -> "{" + pick("", "&", "!", "~") + "one|two|three}");
        when(Feature.STRINGS, options, () -> "{s}");
        return options.get(random.nextInt(options.size())).get();
    }

    private String condition() {
        List<Supplier<String>> options = new ArrayList<>();
        options.add(() -> number() + pick(" > ", " < ", " == ", " != ", " >= ", " <= ") + (random.nextInt(7) - 2));
        options.add(() -> (random.nextInt(6) - 1) + pick(" > ", " < ", " >= ", " <= ") + number());
        options.add(() -> number() + " % " + (2 + random.nextInt(2)) + " == " + (random.nextInt(3) - 1));
        options.add(() -> "(" + pick("", "not ") + number() + pick(" and ", " or ", " > ") + number() + ")");
        when(Feature.LISTS, options, () -> pick("bag ? map", "bag", "LIST_ALL(bag) ? cat", "LIST_COUNT(bag) > 1"));
        when(
                Feature.STRINGS,
                options,
                () -> "s == " + pick("\"few\"", "\"many\"", "\"1\"", "\"\"", "\"ma\" + \"ny\"", "\"\" + RANDOM(2, 3)"));
        when(Feature.FUNCTIONS, options, () -> "above(" + number() + ", " + random.nextInt(4) + ")");
        when(Feature.TURNS, options, () -> "lately(-> k" + random.nextInt(knots) + ")");
        when(Feature.COUNTS, options, () -> "often(-> k" + random.nextInt(knots) + ")");
        when(Feature.THREADS, options, () -> "CHOICE_COUNT() > 0");
        when(Feature.DIVERT_VARIABLES, options, () -> "(next == -> last)");
        return options.get(random.nextInt(options.size())).get();
    }

    private String number() {
        List<Supplier<String>> options = new ArrayList<>();
        options.add(this::variable);
        options.add(this::variable);
        options.add(() -> "(" + variable() + pick(" + 1", " - 2", " * 2", " + b") + ")");
        options.add(() -> pick("MIN(", "MAX(") + variable() + ", " + random.nextInt(4) + ")");
        when(Feature.COUNTS, options, () -> "k" + random.nextInt(knots));
        when(Feature.TURNS, options, () -> pick("TURNS()", "TURNS_SINCE(-> k" + random.nextInt(knots) + ")"));
        when(Feature.DRAWS, options, () -> "RANDOM(0, " + (1 + random.nextInt(2)) + ")");
        when(Feature.SEEDS, options, () -> "RANDOM(0, 1)");
        when(Feature.FUNCTIONS, options, () -> "sum(" + variable() + ")");
        return options.get(random.nextInt(options.size())).get();
    }

    private String variable() {
        return hasTemp && random.nextBoolean() ? "t" : pick("a", "b", "c");
    }

    private String place() {
        int target = loops ? random.nextInt(knots) : knot + 1 + random.nextInt(2);
        return target < knots ? "k" + target : "last";
    }

    private <T> void when(Feature feature, List<T> options, T option) {
        if (has(feature)) {
            options.add(option);
            options.add(option);
        }
    }

    private boolean has(Feature feature) {
        return features.contains(feature);
    }

    private String pick(String... options) {
        return options[random.nextInt(options.length)];
    }

    private void add(String... more) {
        lines.addAll(List.of(more));
    }
}
