package parlour.story.book;

import java.util.List;
import java.util.function.IntUnaryOperator;
import parlour.story.play.Ending;
import parlour.story.play.Paragraph;
import parlour.text.Diagnostic;

/**
 * One numbered part of a gamebook.
 *
 * @param close how it ends, or what the reader must do before taking an exit
 */
public record Section(List<Paragraph> paragraphs, Close close, List<Exit> exits) {
    /** How a section ends. */
    public sealed interface Close {
        /** The reader picks an exit or, if the only one has no words, just takes it. */
        record Onward() implements Close {}

        /** Chance picks an exit. There is one for each outcome from the least up, which has that outcome for its words. */
        record Roll(int least, int most) implements Close {}

        /** The story is over. */
        record Over(Ending ending) implements Close {}

        /** The story has a mistake in it here. */
        record Broken(Diagnostic problem) implements Close {}
    }

    /**
     * A way on.
     *
     * @param target the number of a section, or {@link #NOWHERE} for a choice that is shown but cannot be picked
     */
    public record Exit(String words, int target) {
        public static final int NOWHERE = -1;
    }

    /** What its reader sees, the numbers aside. */
    List<Object> looks() {
        return List.of(
                paragraphs.stream().map(Section::looks).toList(),
                close,
                exits.stream()
                        .map(exit -> List.of(exit.words(), exit.target() == Exit.NOWHERE))
                        .toList());
    }

    static List<Object> looks(Paragraph paragraph) {
        return List.of(paragraph.written(), paragraph.pictures(), paragraph.links());
    }

    /** This section with its exits leading to other numbers. */
    Section renumbered(IntUnaryOperator number) {
        return new Section(
                paragraphs,
                close,
                exits.stream()
                        .map(exit -> exit.target() == Exit.NOWHERE
                                ? exit
                                : new Exit(exit.words(), number.applyAsInt(exit.target())))
                        .toList());
    }
}
