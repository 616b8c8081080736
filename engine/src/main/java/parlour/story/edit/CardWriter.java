package parlour.story.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import parlour.story.outline.InkNames;
import parlour.story.play.Ending;

/** Writes cards as the ink that a tidy author would. {@link CardReader} reads it back. */
public final class CardWriter {
    private static final String INDENT = "  ";

    /** Ink has no choice or question without words. */
    private static final String UNWRITTEN = "…";

    private final List<Remembered> things;

    /** A writer for a story that remembers some things. */
    public CardWriter(List<Remembered> things) {
        this.things = things;
    }

    /** The first line of a knot. */
    public static String header(String name, String title) {
        return "=== " + name + " ===" + InkNames.comment(name, title, true);
    }

    /** A card's ink, with no line break at its end. */
    public String write(SceneCard card) {
        List<String> lines = new ArrayList<>();
        if (!card.name().isEmpty()) {
            lines.add(header(card.name(), card.title()));
        }
        lines.addAll(steps(card.steps()));
        lines.addAll(exit(card.exit()));
        return String.join("\n", lines);
    }

    private List<String> exit(CardExit exit) {
        List<String> lines = new ArrayList<>();
        if (exit instanceof CardExit.Branches branches && !branches.choices().isEmpty()) {
            branches.choices().forEach(choice -> lines.addAll(choice(choice)));
        } else if (exit instanceof CardExit.GoesOn onward) {
            lines.add("-> " + onward.target());
        } else if (exit instanceof CardExit.ByChance chance && !chance.targets().isEmpty()) {
            lines.addAll(chance(chance.targets()));
        } else {
            if (exit instanceof CardExit.Ends ends) {
                lines.add(endingTag(ends.ending()));
            }
            lines.add("-> END");
        }
        return lines;
    }

    private static List<String> chance(List<String> targets) {
        if (targets.size() == 1) {
            return List.of("-> " + targets.get(0));
        }
        List<String> lines = new ArrayList<>(List.of("{RANDOM(1, " + targets.size() + "):"));
        for (int roll = 1; roll <= targets.size(); roll++) {
            lines.add("- " + (roll < targets.size() ? String.valueOf(roll) : "else") + ": -> " + targets.get(roll - 1));
        }
        lines.add("}");
        return lines;
    }

    /** The tag that names an ending. */
    public static String endingTag(Ending ending) {
        String name = InkText.escapeTag(ending.name());
        // A no-break space keeps an ending called "Win some, lose some" from being read as a win.
        String value = ending.kind() == Ending.Kind.NEITHER
                ? name.replaceFirst("(?i)^(win|lose)( +|$)", "$1\u00A0")
                : (ending.kind().name().toLowerCase(Locale.ROOT) + " " + name).strip();
        return value.isEmpty() ? "# ending" : "# ending: " + value;
    }

    private List<String> choice(CardChoice choice) {
        String words = words(choice.text(), true);
        String line = (choice.once() ? "* " : "+ ")
                + (choice.when().isEmpty() ? "" : "{" + condition(choice.when()) + "} ")
                + "[" + (words.isEmpty() ? UNWRITTEN : words)
                + (choice.keys().isBlank() ? "" : " # key: " + InkText.escapeTag(choice.keys())) + "]";
        List<String> steps = steps(choice.steps());
        if (steps.isEmpty()) {
            return List.of(line + " -> " + choice.target());
        }
        List<String> lines = new ArrayList<>(List.of(line));
        lines.addAll(indented(steps));
        lines.add(INDENT + "-> " + choice.target());
        return lines;
    }

    private List<String> steps(List<CardStep> all) {
        List<CardStep> steps =
                all.stream().filter(step -> !action(step.action()).isEmpty()).toList();
        List<String> lines = new ArrayList<>();
        for (StepGroup group : StepGroup.of(steps)) {
            List<CardStep> then = steps.subList(group.start(), group.otherwise());
            lines.addAll(
                    then.get(0).when().isEmpty()
                            ? actions(then)
                            : conditional(then, steps.subList(group.otherwise(), group.end())));
        }
        return lines;
    }

    private List<String> conditional(List<CardStep> then, List<CardStep> otherwise) {
        String opening = "{" + condition(then.get(0).when()) + ":";
        List<String> body = actions(then);
        CardAction first = then.get(0).action();
        if (otherwise.isEmpty()
                && body.size() == 1
                && (first instanceof CardAction.Says || first instanceof CardAction.Jumps)) {
            return List.of(opening + " " + body.get(0) + "}");
        }
        List<String> lines = new ArrayList<>(List.of(opening));
        lines.addAll(indented(body));
        if (!otherwise.isEmpty()) {
            lines.add("- else:");
            lines.addAll(indented(actions(otherwise)));
        }
        lines.add("}");
        return lines;
    }

    private List<String> actions(List<CardStep> steps) {
        return steps.stream().flatMap(step -> action(step.action()).stream()).toList();
    }

    private List<String> action(CardAction action) {
        if (action instanceof CardAction.Says says) {
            return paragraphs(says.text());
        } else if (action instanceof CardAction.Shows shows) {
            String alt = InkText.escapeTag(shows.description());
            return List.of("# IMAGE: " + InkText.escapeTag(shows.file()) + (alt.isEmpty() ? "" : " # alt: " + alt));
        } else if (action instanceof CardAction.Plays plays) {
            return List.of((plays.repeats() ? "# AUDIOLOOP: " : "# AUDIO: ") + InkText.escapeTag(plays.file()));
        } else if (action instanceof CardAction.Remembers fact) {
            return List.of("~ " + fact.name() + " = " + fact.holds());
        } else if (action instanceof CardAction.Counts count) {
            String sign = count.sets() ? " = " : count.amount() < 0 ? " -= " : " += ";
            return List.of("~ " + count.name() + sign + (count.sets() ? count.amount() : Math.abs(count.amount())));
        } else if (action instanceof CardAction.Asks asks) {
            String question = words(asks.question(), false);
            return List.of((question.isEmpty() ? UNWRITTEN : question) + " # input: " + asks.name());
        } else if (action instanceof CardAction.Jumps jump) {
            return List.of("-> " + jump.target());
        }
        return ((CardAction.Notes) action)
                .text()
                .lines()
                .map(InkText::oneLine)
                .filter(line -> !line.isEmpty())
                .map(NoteLines::ink)
                .toList();
    }

    /** One blank line is kept between paragraphs, for the writer's eye: ink shows none. */
    private List<String> paragraphs(String text) {
        List<String> lines = new ArrayList<>();
        for (String line : text.lines().map(typed -> words(typed, false)).toList()) {
            if (!line.isEmpty()
                    || (!lines.isEmpty() && !lines.get(lines.size() - 1).isEmpty())) {
                lines.add(line);
            }
        }
        return !lines.isEmpty() && lines.get(lines.size() - 1).isEmpty() ? lines.subList(0, lines.size() - 1) : lines;
    }

    private String words(String typed, boolean inChoice) {
        String text = InkText.oneLine(typed);
        StringBuilder ink = new StringBuilder();
        int from = 0;
        for (int at = text.indexOf('⟦'); at >= 0; at = text.indexOf('⟦', Math.max(from, at + 1))) {
            Optional<Remembered> thing = thingAt(text, at);
            if (thing.isPresent()) {
                ink.append(InkText.signs(CardMarkup.said(text.substring(from, at)), inChoice));
                ink.append('{').append(thing.get().name()).append('}');
                from = at + thing.get().token().length();
            }
        }
        ink.append(InkText.signs(CardMarkup.said(text.substring(from)), inChoice));
        return inChoice ? ink.toString() : InkText.guardStart(ink.toString());
    }

    private Optional<Remembered> thingAt(String text, int at) {
        return things.stream()
                .filter(thing -> text.startsWith(thing.token(), at))
                .findFirst();
    }

    private static String condition(List<Requirement> when) {
        return when.stream().map(Requirement::ink).collect(Collectors.joining(" and "));
    }

    private static List<String> indented(List<String> lines) {
        return lines.stream().map(line -> line.isEmpty() ? line : INDENT + line).toList();
    }
}
