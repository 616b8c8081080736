package parlour.twine.model;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import parlour.twine.model.Construct.*;

/** Questions about lists of constructs. Every list in a passage can be changed, as later macros amend earlier content. */
public final class Constructs {
    private Constructs() {}

    /** A list that can be changed. */
    public static List<Construct> of(Construct... constructs) {
        return new ArrayList<>(List.of(constructs));
    }

    /** Visits each construct, and then those inside it. */
    public static void walk(List<Construct> constructs, Consumer<Construct> visitor) {
        for (Construct construct : constructs) {
            visitor.accept(construct);
            construct.parts().forEach(part -> walk(part, visitor));
        }
    }

    /** The constructs of one kind, at any depth. */
    public static <T extends Construct> List<T> all(List<Construct> constructs, Class<T> kind) {
        List<T> found = new ArrayList<>();
        walk(constructs, construct -> {
            if (kind.isInstance(construct)) {
                found.add(kind.cast(construct));
            }
        });
        return found;
    }

    /** Whether there is a construct of some kind, at any depth. */
    public static boolean has(List<Construct> constructs, Class<? extends Construct> kind) {
        return !all(constructs, kind).isEmpty();
    }

    /** The fixed words, on one line. */
    public static String plain(List<Construct> constructs) {
        StringBuilder text = new StringBuilder();
        walk(
                constructs,
                construct -> text.append(
                        construct instanceof Words words ? words.text() : construct instanceof LineEnd ? " " : ""));
        return text.toString().strip();
    }

    /** The content that runs whenever this construct is met, if it only wraps some. */
    public static List<Construct> wrapped(Construct construct) {
        boolean wraps = construct instanceof Styled
                || construct instanceof Inclusion
                || construct instanceof Revision
                || (construct instanceof Hook hook && !hook.hidden());
        return wraps ? construct.parts().get(0) : List.of();
    }

    /** Whether play has left the passage by the end of these, whatever the conditions. */
    public static boolean alwaysLeave(List<Construct> constructs) {
        return constructs.stream()
                .anyMatch(construct -> construct instanceof Jump
                        || alwaysLeave(wrapped(construct))
                        || (construct instanceof Conditional choice
                                && choice.hasElse()
                                && choice.parts().stream().allMatch(Constructs::alwaysLeave)));
    }

    /** What the constructs do, without what they show. */
    public static List<Construct> silenced(List<Construct> constructs) {
        List<Construct> kept = new ArrayList<>();
        for (Construct construct : constructs) {
            if (construct instanceof Conditional || construct instanceof Loop) {
                for (List<Construct> part : construct.parts()) {
                    List<Construct> quiet = silenced(part);
                    part.clear();
                    part.addAll(quiet);
                }
                kept.add(construct);
            } else if (construct instanceof Styled || construct instanceof Inclusion || construct instanceof Hook) {
                kept.addAll(silenced(wrapped(construct)));
            } else if (!(construct instanceof Words
                    || construct instanceof LineEnd
                    || construct instanceof Print
                    || construct instanceof Link)) {
                kept.add(construct);
            }
        }
        return kept;
    }
}
