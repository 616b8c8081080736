package parlour.story.check;

import java.util.List;
import java.util.SplittableRandom;
import java.util.regex.Pattern;

/**
 * Writes one small menu on a single theme. In a tangled story nearly everything matters for some reason or other, so
 * it takes a bare one to catch a reduction that drops too much.
 */
final class RandomHub {
    /** In these, {@code #} stands for a small number and {@code @} for a comparison. */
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
                    List.of("RANDOM(0, 3) @ #", "a @ #")));

    private static final String TEMPLATE = """
            VAR a = 0
            VAR b = 0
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
                .replaceAll(slot -> pick(slot.group().equals("DEED") ? theme.deeds() : theme.tests(), random));
        return Pattern.compile("[#@]")
                .matcher(story)
                .replaceAll(slot -> slot.group().equals("#")
                        ? "(" + (random.nextInt(6) - 2) + ")"
                        : pick(List.of(">", "<", ">=", "<=", "==", "!="), random));
    }

    private static <T> T pick(List<T> options, SplittableRandom random) {
        return options.get(random.nextInt(options.size()));
    }
}
