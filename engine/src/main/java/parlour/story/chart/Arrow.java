package parlour.story.chart;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.text.Language;

/**
 * Every way of one kind from one box to another.
 *
 * @param choices the wording of the choices that lead this way; empty if the story goes on by itself
 */
public record Arrow(int from, int to, Kind kind, List<String> choices) {
    private static final int CHOICES_SHOWN = 2;
    private static final int LONGEST_CHOICE = 44;

    /** How the story travels along an arrow. */
    public enum Kind {
        /** A choice or a divert. */
        ONWARD,
        /** A tunnel, which comes back when it is over. */
        TUNNEL,
        /** A thread, which adds its text and choices to those of the scene that calls it. */
        THREAD,
        /** A choice that is proved never to be offered. */
        CLOSED;

        private String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The arrow in words, up to the name of the box that it points at. */
    public String sentence(Language language) {
        String subject = choices.isEmpty()
                ? language.say("chart.it")
                : choices.stream()
                        .map(choice -> language.say("chart.quoted", choice))
                        .collect(Collectors.joining(" " + language.say("chart.or") + " "));
        return language.say("chart.way." + kind.id(), subject);
    }

    /** What is written on the arrow: its first few choices, and how many others there are. */
    public List<String> label(Language language) {
        Stream<String> shown = choices.stream().map(choice -> Phrases.shortened(choice, LONGEST_CHOICE));
        if (choices.size() > CHOICES_SHOWN) {
            shown = Stream.concat(shown.limit(1), Stream.of(language.say("chart.orOthers", choices.size() - 1)));
        }
        return Stream.concat(
                        shown,
                        kind == Kind.ONWARD ? Stream.empty() : Stream.of(language.say("chart.remark." + kind.id())))
                .toList();
    }

    Arrow between(int newFrom, int newTo) {
        return new Arrow(newFrom, newTo, kind, choices);
    }
}
