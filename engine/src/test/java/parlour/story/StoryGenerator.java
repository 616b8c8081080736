package parlour.story;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/**
 * Writes a random story that uses most of ink, with awkward spacing and glue. It never loops without offering a choice.
 * It leaves out what engines are allowed to differ on: chance, decimals, and division of negative numbers.
 */
public final class StoryGenerator {
    private static final int KNOTS = 4;
    private static final int FUNCTIONS = 3;
    private static final List<String> WORDS =
            List.of("owl", "Moon", "tea,", "it's", "well-kept", "go.", "é", "1 2", "\\#", "\\|", "a  b", "(so)");

    private final Random random;
    private final StringBuilder out = new StringBuilder();
    private final List<String> places = new ArrayList<>(List.of("k0", "k1", "k1.s", "k2.s", "k3", "tunnel", "aside"));
    private List<String> numbers = List.of();
    private int knot;
    private int labels;
    private String scene = "";
    /** Only later functions may be called, so that none recurses. */
    private int firstFunction;

    private boolean mayTag = true;

    /** The generator of the story for a seed. */
    public StoryGenerator(long seed) {
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    /** The story's source. */
    public String story() {
        out.append("VAR x = 1\nVAR y = -2\nVAR flag = false\nVAR name = \"Ann\"\nVAR way = -> k3\nCONST TEN = 10\n");
        out.append(
                "LIST colour = red, (green), blue\nLIST pet = (cat = 5), dog, (fish = 9)\nVAR bag = ()\nEXTERNAL f0(a)\n");
        numbers = List.of("x", "y", "TEN");
        lines(2, 2);
        line("-> k0");
        for (knot = 0; knot < KNOTS; knot++) {
            flow("=== k" + knot + " ===", "k" + knot, this::onwards);
            flow("= s", "k" + knot + ".s", () -> "-> " + (knot == KNOTS - 1 ? pick("END", "DONE") : "k" + (knot + 1)));
        }
        flow("=== tunnel(n) ===", "tunnel", () -> pick("->->", "->->", "->->", "->-> last(n + 1)"));
        flow("=== aside(n) ===", "aside", () -> "-> DONE");
        line("=== last(n) ===\nLast {n}\n-> END");
        functions();
        return out.toString();
    }

    private void flow(String header, String name, Supplier<String> ending) {
        line(header);
        scene = name;
        numbers = List.of("x", "y", "TEN");
        line("~ temp t = " + number(1));
        numbers = header.contains("(n)") ? List.of("x", "y", "t", "n") : List.of("x", "y", "t");
        lines(random.nextInt(3), 2);
        for (int weaves = random.nextInt(3); weaves > 0; weaves--) {
            weave(chance(8) ? 2 : 1);
        }
        line(ending.get());
    }

    private void functions() {
        for (int function = 0; function < FUNCTIONS; function++) {
            line("=== function f" + function + "(a) ===");
            firstFunction = function + 1;
            numbers = List.of("x", "a");
            mayTag = false;
            lines(random.nextInt(3), 2);
            line("~ return " + number(2));
        }
        line("=== function say(a) ===");
        lines(1 + random.nextInt(2), 2);
        line("=== function bump(ref r, by) ===\n~ r += by\n{by > 1:\n~ bump(r, by - 1)\n}");
    }

    private void weave(int depth) {
        for (int choices = random.nextInt(4); choices > 0; choices--) {
            String condition = chance(3) ? "{" + truth(1) + "} " : "";
            String bullets = (pick("*", "*", "+") + pick("", " ")).repeat(depth) + " " + label();
            if (chance(8)) {
                line(bullets + condition + "->");
            } else {
                String text = pick(
                        word() + text(1, false) + "[" + text(1, false) + "]" + text(1, false),
                        "[" + word() + tag() + "]",
                        word() + text(1, false));
                line(bullets
                        + condition
                        + text
                        + tag()
                        + (chance(5)
                                ? " -> " + (knot < KNOTS && chance(2) ? "k" + random.nextInt(KNOTS) : "last(1)")
                                : ""));
            }
            lines(random.nextInt(2), 2);
            if (depth < 3 && chance(4)) {
                weave(depth + 1 + random.nextInt(2));
            }
        }
        if (!chance(4)) {
            line("+".repeat(depth) + pick(" ->", " [on]"));
        }
        if (depth == 1 || chance(2)) {
            line("- ".repeat(depth) + label() + (chance(3) ? "" : word() + text(1, false)));
            lines(random.nextInt(2), 1);
        }
    }

    private String label() {
        if (!chance(3)) {
            return "";
        }
        places.add(scene + ".l" + labels);
        return "(l" + labels++ + ") ";
    }

    private String onwards() {
        List<String> ways = new ArrayList<>(List.of("-> s", "-> s", "-> k" + knot + ".s"));
        if (knot < KNOTS - 1) {
            ways.addAll(List.of(
                    "-> k" + (knot + 1) + ".s",
                    "-> way",
                    word() + " -> s",
                    "{" + truth(1) + ": -> s}\n-> k" + (knot + 1)));
        }
        return ways.get(random.nextInt(ways.size()));
    }

    private void lines(int count, int depth) {
        for (int line = 0; line < count; line++) {
            switch (random.nextInt(depth == 0 ? 7 : 12)) {
                case 0 ->
                    line("~ "
                            + pick(
                                    "x = " + number(2) + " % 50",
                                    "y++",
                                    "x -= 2",
                                    "flag = " + truth(2),
                                    "bump(" + pick("x", "y") + ", 2)"));
                case 1 ->
                    line("~ "
                            + pick(
                                    "bag = " + list(2),
                                    "bag += " + list(0),
                                    "colour++",
                                    "pet -= " + list(0),
                                    "name = " + string()));
                case 2 ->
                    line(
                            mayTag && knot < KNOTS && !scene.isEmpty()
                                    ? pick("-> tunnel(" + number(0) + ") ->", "<- aside(x)", "# alone", "~ bump(t, 1)")
                                    : "<>");
                case 7 -> block("{" + truth(2) + ":", depth, "", chance(2) ? "- else:" : "");
                case 8 -> block("{", depth, "- " + truth(1) + ":", "- " + truth(1) + ":", chance(2) ? "- else:" : "");
                case 9 -> block("{" + number(1) + ":", depth, "- 0:", "- 1:", pick("- else:", "- 2:"));
                case 10 -> block("{" + pick("stopping", "cycle", "once") + ":", depth, "-", "-");
                default ->
                    line(pick("", "", "<> ", "<>")
                            + text(2, true)
                            + (chance(3) ? word() + tag() : pick("", "", " <>", "<>")));
            }
        }
    }

    private void block(String opening, int depth, String... branches) {
        line(opening);
        for (String branch : branches) {
            line(branch);
            line(pick(word(), "{" + number(1) + "}", "~ y--"));
            lines(random.nextInt(2), depth - 1);
        }
        line("}" + pick("", "", " " + word()));
    }

    private String text(int depth, boolean mayBeLogicOnly) {
        StringBuilder text = new StringBuilder(mayBeLogicOnly ? "" : pick("", " "));
        for (int parts = 1 + random.nextInt(3); parts > 0; parts--) {
            text.append(
                    switch (random.nextInt(depth == 0 ? 2 : 9)) {
                        case 2 ->
                            "{"
                                    + pick(number(2), list(2), "name", string(), "true and " + truth(1))
                                            .replace("||", "or")
                                    + "}";
                        case 3 ->
                            "{" + truth(1) + ":" + text(depth - 1, false)
                                    + (chance(2) ? "|" + text(depth - 1, false) : "") + "}";
                        case 4 ->
                            "{" + pick("", "&", "!") + "owl " + text(depth - 1, true) + "|"
                                    + pick("", text(depth - 1, false)) + "|" + word() + "}";
                        case 5 -> firstFunction == 0 ? "{say(" + number(0) + ")}" : "{false:no}";
                        default -> word();
                    });
            text.append(pick("", " ", " ", "\t"));
        }
        return text.toString();
    }

    private String tag() {
        return mayTag && chance(5) ? " # " + pick("tag", "mood: {x}", "a #b", "{flag:up|down} ") : "";
    }

    private String number(int depth) {
        return switch (random.nextInt(depth == 0 ? 4 : 11)) {
            case 0 -> Integer.toString(random.nextInt(4));
            case 1, 2 -> numbers.get(random.nextInt(numbers.size()));
            case 3 -> place();
            case 4, 5 -> number(depth - 1) + pick(" + ", " - ", " * ") + number(depth - 1);
            case 6 ->
                "(MAX(0, " + number(depth - 1) + ") " + pick("/", "mod", "%") + " " + (1 + random.nextInt(4)) + ")";
            case 7 ->
                firstFunction < FUNCTIONS
                        ? "f" + (firstFunction + random.nextInt(FUNCTIONS - firstFunction)) + "(" + number(depth - 1)
                                + ")"
                        : "7";
            case 8 ->
                pick(
                        "TURNS()",
                        "CHOICE_COUNT()",
                        "TURNS_SINCE(-> " + place() + ")",
                        "READ_COUNT(way)",
                        "TURNS_SINCE(way)");
            case 9 -> pick("LIST_COUNT(", "LIST_VALUE(") + list(depth - 1) + ")";
            default -> pick("MIN(" + number(depth - 1) + ", 2)", "0 + -x");
        };
    }

    private String truth(int depth) {
        return switch (random.nextInt(depth == 0 ? 2 : 7)) {
            case 0 -> pick("flag", "true", "false", "not flag", "bag", "way == -> k3");
            case 1 -> pick(place(), "not " + place());
            case 2 -> truth(depth - 1) + pick(" && ", " || ", " and ", " or ") + truth(depth - 1);
            case 3 ->
                list(1)
                        + pick(" ? ", " !? ", " has ", " hasnt ", " == ", " != ", " < ", " >= ", " > ", " <= ")
                        + list(0);
            case 4 -> "name" + pick(" == ", " ? ", " != ") + string();
            default -> number(depth - 1) + pick(" < ", " > ", " == ", " != ", " <= ", " >= ") + number(depth - 1);
        };
    }

    private String list(int depth) {
        return switch (random.nextInt(depth == 0 ? 2 : 6)) {
            case 0 -> pick("bag", "colour", "pet");
            case 1 -> pick("red", "pet.dog", "(blue, cat)", "(red, green)", "()", "colour(3)", "pet()");
            case 2 -> "(" + list(depth - 1) + pick(" + ", " - ", " ^ ") + list(depth - 1) + ")";
            case 3 -> pick("LIST_ALL(", "LIST_INVERT(", "LIST_MIN(", "LIST_MAX(") + list(depth - 1) + ")";
            case 4 -> "LIST_RANGE(" + list(depth - 1) + ", " + pick("2", "red") + ", " + pick("5", "dog") + ")";
            default -> "(" + list(depth - 1) + pick(" + 1", " - 1") + ")";
        };
    }

    private String string() {
        return pick(
                "\"Ann\"",
                "\"\"",
                "\" n \"",
                "\"n{x}\"",
                "\"A\" + x",
                "\"{flag:Ann}\"",
                firstFunction == 0 ? "\"{say(1)}\"" : "\"B\"");
    }

    private String place() {
        return places.get(random.nextInt(places.size()));
    }

    private String word() {
        return pick("the ", "", "a ")
                .concat(WORDS.get(random.nextInt(WORDS.size())))
                .replaceFirst("^\\(", "so (");
    }

    private String pick(String... options) {
        return options[random.nextInt(options.length)];
    }

    private boolean chance(int oneIn) {
        return random.nextInt(oneIn) == 0;
    }

    private void line(String line) {
        out.append(pick("", "  ", "\t")).append(line).append('\n');
    }
}
