package parlour.story.map;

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
        ONWARD(""),
        /** A tunnel, which comes back when it is over. */
        TUNNEL("and back"),
        /** A thread, which adds its text and choices to those of the scene that calls it. */
        THREAD("mixes in");

        private final String remark;

        Kind(String remark) {
            this.remark = remark;
        }
    }

    /** What is written on the arrow: its first few choices, and how many others there are. */
    public List<String> label() {
        Stream<String> shown = choices.stream().map(choice -> Lettering.shortened(choice, LONGEST_CHOICE));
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
