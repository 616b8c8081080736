package parlour.story.map;

import java.util.ArrayList;
import java.util.List;
import parlour.story.chart.Arrow;
import parlour.story.chart.Box;
import parlour.story.chart.Box.Role;
import parlour.story.chart.Phrases;
import parlour.text.Language;

/** The writing inside a box or on an arrow, broken into lines, and the room that it takes. */
record Inscription(List<Line> lines, double width, double height) {
    private static final double TEXT_WIDTH = 180;
    private static final double CHOICE_WIDTH = 130;
    private static final double PADDING = 11;
    private static final double FORK_SIZE = 22;
    private static final int WORD_LINES = 3;
    private static final int MOST_SIGNPOSTS = 4;

    /** What a line is there to say, which decides how it is written. */
    enum Purpose {
        BANNER(Lettering.SMALL),
        NAME(Lettering.HEADING),
        WORDS(Lettering.WORDS),
        CHOICE(Lettering.CHOICE),
        FLAG(Lettering.SMALL);

        private final Lettering lettering;

        Purpose(Lettering lettering) {
            this.lettering = lettering;
        }

        Lettering lettering() {
            return lettering;
        }
    }

    record Line(Purpose purpose, String text) {}

    /**
     * The inscription for a box.
     *
     * @param framed whether a frame around it already names its knot
     * @param signposts the boxes that it leads to by arrows too long to draw
     */
    static Inscription of(Box box, boolean framed, List<Box> signposts, Language language) {
        if (box.isFork() && signposts.isEmpty()) {
            return new Inscription(List.of(), FORK_SIZE, FORK_SIZE);
        }
        List<Line> lines = new ArrayList<>();
        add(lines, Purpose.BANNER, banner(box.role(), language), 1);
        boolean inkName = box.name().equals(box.scene());
        String name = framed && inkName ? box.name().substring(box.name().indexOf('.') + 1) : box.name();
        add(lines, Purpose.NAME, inkName ? spaced(name) : name, 2);
        add(lines, Purpose.WORDS, box.opening(), WORD_LINES);
        add(lines, Purpose.CHOICE, box.opening().endsWith(box.question()) ? "" : box.question(), 2);
        signposts.stream()
                .limit(MOST_SIGNPOSTS)
                .forEach(to -> add(
                        lines,
                        Purpose.CHOICE,
                        "→ " + (to.name().equals(to.scene()) ? spaced(to.caption(language)) : to.caption(language)),
                        1));
        if (signposts.size() > MOST_SIGNPOSTS) {
            add(lines, Purpose.CHOICE, language.say("chart.more", signposts.size() - MOST_SIGNPOSTS), 1);
        }
        box.flags(language).forEach(flag -> add(lines, Purpose.FLAG, flag, 1));
        double width = box.role() == Role.START ? 84 : TEXT_WIDTH + 2 * PADDING;
        return new Inscription(lines, width + (box.role().isEnding() ? PADDING : 0), heightOf(lines) + 2 * PADDING - 2);
    }

    /** The inscription for an arrow, which has no lines if the arrow needs no words. */
    static Inscription of(Arrow arrow, Language language) {
        List<Line> lines = new ArrayList<>();
        List<String> label = arrow.label(language);
        for (int i = 0; i < label.size(); i++) {
            boolean second = i == 1 && arrow.choices().size() == 2;
            Lettering.CHOICE
                    .wrap(second ? language.say("chart.orChoice", label.get(i)) : label.get(i), CHOICE_WIDTH, 2)
                    .forEach(text -> lines.add(new Line(Purpose.CHOICE, text)));
        }
        double width = lines.stream()
                .mapToDouble(line -> Lettering.CHOICE.width(line.text()))
                .max()
                .orElse(0);
        return new Inscription(lines, Math.ceil(width) + 8, heightOf(lines) + 4);
    }

    /** A knot's name as a person would write it. */
    static String spaced(String name) {
        return Phrases.shortened(name, 100)
                .replace('_', ' ')
                .replace(".", " · ")
                .strip();
    }

    /** Signs that tell a win from a loss without colour. */
    static String banner(Role role, Language language) {
        return switch (role) {
            case WIN -> "★ " + role.banner(language) + " ★";
            case LOSE -> "✕ " + role.banner(language) + " ✕";
            default -> role.banner(language);
        };
    }

    double textHeight() {
        return heightOf(lines);
    }

    private static void add(List<Line> lines, Purpose purpose, String text, int most) {
        purpose.lettering().wrap(text, TEXT_WIDTH, most).forEach(line -> lines.add(new Line(purpose, line)));
    }

    private static double heightOf(List<Line> lines) {
        return lines.stream()
                .mapToDouble(line -> line.purpose().lettering().lineHeight())
                .sum();
    }
}
