package parlour.twine.format;

import java.util.ArrayList;
import java.util.List;
import parlour.text.Message;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Terms;

/** Puts off, until the rest of its passage has been shown, whatever was to leave that passage after a while. */
final class Timers {
    /** The name of the hook that holds such content while the passage is read. */
    static final String NAME = "timed leaving";

    private Timers() {}

    /** Whether content can leave its passage with no click. */
    static boolean leaves(List<Construct> content) {
        return content.stream()
                .anyMatch(construct -> construct instanceof Jump
                        || (!(construct instanceof Link)
                                && construct.parts().stream().anyMatch(Timers::leaves)));
    }

    /** Where the player could beat the clock by a link, waiting becomes one more choice. */
    static void settle(List<Construct> page) {
        List<Hook> timers = new ArrayList<>();
        collect(page, timers);
        int links = Constructs.all(page, Link.class).size();
        for (Hook timer : timers) {
            List<Construct> later = new ArrayList<>(timer.content());
            if (links > Constructs.all(later, Link.class).size()) {
                timer.content().clear();
                Construct wait = new Link(
                        Constructs.of(new Words(Message.of("twine.wait").toString())), later, true, Terms.TRUE);
                timer.content().addAll(List.of(new LineEnd(), wait, new LineEnd()));
                timer.content().add(new Loss(Message.of("twine.countdown"), ""));
            } else if (page.stream().anyMatch(construct -> construct == timer)) {
                timer.content().clear();
                page.addAll(later);
            }
        }
    }

    private static void collect(List<Construct> content, List<Hook> timers) {
        for (Construct construct : content) {
            if (construct instanceof Hook hook && hook.name().equals(NAME)) {
                timers.add(hook);
            } else if (!(construct instanceof Link link && Constructs.alwaysLeave(link.action()))) {
                construct.parts().forEach(part -> collect(part, timers));
            }
        }
    }
}
