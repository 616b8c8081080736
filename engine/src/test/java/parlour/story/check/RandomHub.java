package parlour.story.check;

import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Writes one small menu on a single theme. In a tangled story nearly everything matters for some reason or other, so
 * it takes a bare one to catch a reduction that drops too much.
 */
final class RandomHub {
    /** In these, {@code #} stands for a small number unless it follows a backslash, and {@code @} for a comparison. */
    private record Theme(List<String> deeds, List<String> tests) {}

    private static final List<Theme> THEMES = List.of(
            new Theme(
                    List.of(
                            "~ a++",
                            "~ a--",
                            "~ a += 2",
                            "~ a = #",
                            "~ b = a",
                            "~ a = b + #",
                            "~ alter(a, #)",
                            "~ a += RANDOM(0, 2)"),
                    List.of(
                            "a @ #",
                            "# @ a",
                            "a + # @ #",
                            "b - # @ #",
                            "(a + #) % 3 @ #",
                            "MIN(a, #) @ #",
                            "MAX(a, #) @ #",
                            "not (a - #)")),
            new Theme(List.of("~ a++", "~ a = #", "~ a++"), List.of("a @ #", "# @ a", "MIN(a, #) @ #", "above(a, #)")),
            new Theme(
                    List.of(
                            "-> aside ->",
                            "Wait.",
                            "~ a = TURNS()",
                            "{cycle:\n- ~ a = 1\n- ~ a = 0\n- Rest.\n}",
                            "{shuffle:\n- ~ a = 1\n- ~ a = 0\n- Rest.\n}"),
                    List.of("aside @ #", "aside % 2", "TURNS_SINCE(-> aside) @ #", "TURNS() @ #", "a @ #", "top @ #")),
            new Theme(
                    List.of("~ bag = ()", "~ bag = cat", "~ bag = key", "~ bag += map", "~ bag -= key", "~ empty(bag)"),
                    List.of("LIST_ALL(bag) ? cat", "LIST_INVERT(bag) ? map", "bag ? key")),
            new Theme(
                    List.of(
                            "~ t = #",
                            "~ t = #",
                            "<- shadow",
                            "-> aside ->",
                            "-> ask(t) ->",
                            "-> ask(a) ->",
                            "~ climb(t, 2)",
                            "~ a = t",
                            "<- offer(t)"),
                    List.of("t @ #", "a @ #")),
            new Theme(
                    List.of("~ SEED_RANDOM(#)", "Luck {RANDOM(1, 9)}", "{~Hot|Cold}", "~ a = RANDOM(0, 1)"),
                    List.of("RANDOM(0, 3) @ #", "a @ #")),
            new Theme(
                    List.of(
                            "~ bag = ()",
                            "~ bag += key",
                            "~ bag -= key",
                            "~ next = -> aside",
                            "Hall{bag && next:!}",
                            "Porch{bag || next:!}",
                            "Yard{LIST_COUNT(bag) && next:!}",
                            "~ next = bag",
                            "Shed{next:!}",
                            "{LIST_RANDOM(next)}",
                            "{READ_COUNT(next)}"),
                    List.of("a @ #", "b @ #")),
            new Theme(
                    List.of(
                            "~ a = #",
                            "~ a = 1",
                            "Well{a > 0:<>} \\# input: b\n{6 / b}",
                            "Well<>{a > 0: then} \\# input: b\n{6 / b}",
                            "Hm<>{RANDOM(0, 1): so} \\# input: b\n{b - 1}",
                            "{a > 0:<>} \\# aside",
                            "\\# input: s\nSay{a > 0:<>}\n{s == \"many\": -> END}",
                            "Name? \\# input: s",
                            "~ s = \"\"",
                            "Age? \\# input: b",
                            "~ a = s == \"many\"",
                            "Bye{a > 0:<>} \\# RESTART\n{6 / a}"),
                    List.of("b == #", "s == \"\"", "s != \"few\"", "b @ #", "s == b", "a @ #", "s")),
            new Theme(
                    List.of(
                            "~ a = #",
                            "~ s = \"win Up\"",
                            "~ s = \"lose Down\"",
                            "~ bag += map",
                            "Done. \\# ending: {s}\n-> last",
                            "Done. \\# ending: {a > 0:win Rich|lose Poor}\n-> last",
                            "Done. \\# ending: win Clever {a}\n-> last",
                            "Done. \\# ending: lose Muddled {TURNS()}\n-> last",
                            "Done. \\# ending: With {bag}\n{RANDOM(0, 1): -> last}",
                            "Done. \\# {a > 0:ending: Odd|note}\n-> last",
                            "+ + [Lock \\# {a > 0:UNCLICKABLE}] -> last\n+ + {b} [On]\n- - Past.",
                            "~ b = 1",
                            "Done. \\# {a > 1:RESTART}"),
                    List.of("a @ #")),
            new Theme(
                    List.of(
                            "~ bag += map",
                            "~ bag -= map",
                            "~ bag -= key",
                            "~ bag += (key, map)",
                            "~ bag += cat",
                            "~ give(bag, key)",
                            "~ a = bag has key",
                            "* * [Once] {alter(b, 1)}\n* * {bag !? map} [Twice]\n* * ->\n- - After.",
                            "{bag ? key: -> then}"),
                    List.of(
                            "bag ? key",
                            "bag !? map",
                            "bag ? (key, map)",
                            "bag ? cat",
                            "b @ #",
                            "LIST_COUNT(bag) @ #")));

    private static final String TEMPLATE = """
            VAR a = 0
            VAR b = 0
            VAR s = ""
            VAR next = -> last
            LIST bag = (key), map
            LIST pets = cat, dog
            -> hub
            === hub ===
            ~ temp t = 0
            - (top)
            + [One]
            DEED
            + [Two]
            DEED
            + [Three]
            DEED
            DEED
            - (then)
            + [Back] -> top
            + [Look]
            DEED
            {TEST:
              Yes.
            }
            + + [Back] -> top
            + + {TEST} [Leave] -> END
            === aside ===
            ~ temp t = 1
            + [On] ->->
            === last ===
            -> END
            === function give(ref things, thing) ===
            ~ things += thing
            === shadow ===
            ~ temp t = 2
            -> DONE
            === offer(u) ===
            + {u @ #} [Odd] -> hub
            === ask(ref x) ===
            + [Keep]
            + [Change] {alter(x, 1)}
            - + [Done] ->->
            === function alter(ref x, by) ===
            ~ x += by
            === function above(x, limit) ===
            ~ return x > limit
            === function empty(ref things) ===
            ~ things = ()
            === function climb(ref total, steps) ===
            ~ total = (total + steps) % 3
            ~ temp own = steps
            {steps > 0:
              ~ climb(own, steps - 1)
              ~ a = own
            }
            """;

    private RandomHub() {}

    static String text(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Theme theme = pick(THEMES, random);
        String story = Pattern.compile("DEED|TEST")
                .matcher(TEMPLATE)
                .replaceAll(slot -> Matcher.quoteReplacement(
                        pick(slot.group().equals("DEED") ? theme.deeds() : theme.tests(), random)));
        return Pattern.compile("(?<!\\\\)#|@")
                .matcher(story)
                .replaceAll(slot -> slot.group().equals("#")
                        ? "(" + (random.nextInt(6) - 2) + ")"
                        : pick(List.of(">", "<", ">=", "<=", "==", "!="), random))
                .replace("\\#", "#");
    }

    private static <T> T pick(List<T> options, SplittableRandom random) {
        return options.get(random.nextInt(options.size()));
    }
}
