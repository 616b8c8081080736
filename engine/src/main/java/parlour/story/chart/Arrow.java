package parlour.story.chart;

import java.util.List;
import java.util.stream.Stream;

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
        ONWARD("", "leads to"),
        /** A tunnel, which comes back when it is over. */
        TUNNEL("(and back)", "goes to and comes back from"),
        /** A thread, which adds its text and choices to those of the scene that calls it. */
        THREAD("(mixes in)", "mixes in"),
        /** A choice that is proved never to be offered. */
        CLOSED("(never offered)", "is never offered, but would lead to");

        private final String remark;
        private final String verb;

        Kind(String remark, String verb) {
            this.remark = remark;
            this.verb = verb;
        }
    }

    /** The arrow in words, up to the name of the box that it points at. */
    public String sentence() {
        return (choices.isEmpty() ? "It" : "“" + String.join("” or “", choices) + "”") + " " + kind.verb;
    }

    /** What is written on the arrow: its first few choices, and how many others there are. */
    public List<String> label() {
        Stream<String> shown = choices.stream().map(choice -> Phrases.shortened(choice, LONGEST_CHOICE));
        if (choices.size() > CHOICES_SHOWN) {
            shown = Stream.concat(shown.limit(1), Stream.of("or " + (choices.size() - 1) + " other choices"));
        }
        return Stream.concat(shown, Stream.of(kind.remark).filter(remark -> !remark.isEmpty()))
                .toList();
    }

    Arrow between(int newFrom, int newTo) {
        return new Arrow(newFrom, newTo, kind, choices);
    }
}
