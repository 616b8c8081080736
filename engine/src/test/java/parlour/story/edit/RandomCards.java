package parlour.story.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import parlour.story.edit.Remembered.Sort;
import parlour.story.edit.Requirement.Comparison;
import parlour.story.outline.InkNames;
import parlour.story.play.Ending;

/** Makes stories of cards in which everything that can be typed is as awkward as can be. */
public final class RandomCards {
    static final List<Remembered> THINGS = List.of(
            new Remembered("has_the_key", "has the key!", Sort.FACT, 0),
            new Remembered("coins", "coins", Sort.COUNT, 3),
            new Remembered("name", "name", Sort.ANSWER, 0));

    private static final List<String> TITLES = List.of(
            "Cave",
            "The Haunted School!",
            "End",
            "3 doors",
            "洞窟",
            "Тёмный лес",
            "Crème brûlée // yum",
            "مغارة",
            "Σπηλιά",
            "동굴",
            "once",
            "מערה",
            "Łódź");
    private static final List<String> PIECES = List.of(
            "*",
            "+",
            "-",
            "=",
            "~",
            "#",
            "{",
            "}",
            "|",
            "[",
            "]",
            "(",
            ")",
            "<",
            ">",
            "/",
            "\\",
            ":",
            "&",
            "\"",
            "!",
            " ",
            " ",
            " ",
            "->",
            "<-",
            "<>",
            "//",
            "/*",
            "*/",
            "==",
            "=>",
            "- >",
            "→",
            "–>",
            "<–",
            "cave",
            "END",
            "VAR ",
            "TODO",
            "INCLUDE ",
            "else:",
            "return",
            "<b>",
            "&lt;",
            "&amp;",
            "win ",
            "coins",
            "Go",
            "é",
            "🦇",
            "http://a.b",
            "⟦",
            "1");

    private final Random random;
    private final List<String> names = new ArrayList<>();
    private final boolean chancy;

    /** @param chancy whether cards may ask questions and roll dice, which two players cannot be compared on */
    public RandomCards(long seed, boolean chancy) {
        this.random = new Random(seed);
        this.chancy = chancy;
        TITLES.forEach(title -> names.add(InkNames.from(title, names::contains)));
    }

    /** A whole story's ink. */
    public String story() {
        CardWriter writer = new CardWriter(THINGS);
        return THINGS.stream().map(Remembered::declaration).collect(Collectors.joining("\n"))
                + "\n\n-> cave\n\n"
                + IntStream.range(0, names.size())
                        .mapToObj(at -> writer.write(new SceneCard(names.get(at), TITLES.get(at), steps(), exit())))
                        .collect(Collectors.joining("\n\n"))
                + "\n";
    }

    /** One line, with no spaces that ink would drop. */
    String text() {
        String text = IntStream.rangeClosed(0, random.nextInt(6))
                .mapToObj(at -> pick(PIECES))
                .collect(Collectors.joining());
        return text.isBlank() ? "x" : text.replaceAll(" +", " ").strip();
    }

    private CardExit exit() {
        return switch (random.nextInt(chancy ? 7 : 6)) {
            case 0 -> new CardExit.Ends(new Ending(pick(List.of(Ending.Kind.values())), text()));
            case 6 -> new CardExit.ByChance(List.of(pick(names), pick(names), "END"));
            default ->
                new CardExit.Branches(IntStream.rangeClosed(0, random.nextInt(3))
                        .mapToObj(at -> new CardChoice(
                                text(),
                                at > 0 && random.nextBoolean(),
                                at > 0 ? when() : List.of(),
                                "",
                                steps(),
                                pick(names)))
                        .toList());
        };
    }

    private List<CardStep> steps() {
        return IntStream.range(0, random.nextInt(4))
                .mapToObj(at -> new CardStep(action(), when()))
                .toList();
    }

    private CardAction action() {
        return switch (random.nextInt(chancy ? 8 : 7)) {
            case 0 -> new CardAction.Remembers("has_the_key", random.nextBoolean());
            case 1 -> new CardAction.Counts("coins", random.nextInt(5) - 2, random.nextBoolean());
            case 2 -> new CardAction.Shows("my cat.png", text());
            case 3 -> new CardAction.Says(text() + "\n\n⟦coins⟧" + text());
            case 7 -> new CardAction.Asks("name", text());
            default -> new CardAction.Says(text());
        };
    }

    private List<Requirement> when() {
        List<Requirement> all = List.of(
                new Requirement("has_the_key", Comparison.IS, 0),
                new Requirement("has_the_key", Comparison.IS_NOT, 0),
                new Requirement(pick(names), Comparison.IS, 0),
                new Requirement("coins", pick(List.of(Comparison.values()).subList(2, 8)), random.nextInt(5) - 1));
        return IntStream.range(0, Math.max(0, random.nextInt(5) - 2))
                .mapToObj(at -> pick(all))
                .toList();
    }

    private <T> T pick(List<T> options) {
        return options.get(random.nextInt(options.size()));
    }
}
