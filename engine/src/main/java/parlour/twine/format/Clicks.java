package parlour.twine.format;

import java.util.IdentityHashMap;
import java.util.List;
import parlour.text.Message;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.model.Term.*;
import parlour.twine.model.Terms;

/**
 * Harlowe's {@code (click:)} makes a link of words that stand somewhere else in the passage. Each becomes an ordinary
 * link in the place of those words, once the whole passage is known.
 */
final class Clicks {
    private record Click(Term target, boolean once, String source) {}

    private final Harlowe format;
    private final IdentityHashMap<Construct, Click> waiting = new IdentityHashMap<>();

    Clicks(Harlowe format) {
        this.format = format;
    }

    /** The name in {@code ?name}. Words have none. */
    static String nameOf(Term hook) {
        return hook.is("hook") && !hook.arguments().isEmpty()
                ? hook.arguments().get(0).printed()
                : "";
    }

    /** Holds the place of a macro that does something when its target is clicked. */
    List<Construct> on(Term target, List<Construct> action, boolean once, String source) {
        if (List.of("page", "passage").contains(nameOf(target))) {
            List<Construct> label =
                    Constructs.of(new Words(Message.of("twine.continue").toString()));
            return Constructs.of(new LineEnd(), new Link(label, action, once, Terms.TRUE), new LineEnd());
        }
        format.current();
        Hook place = new Hook(format.newVariable("click"), false, action);
        waiting.put(place, new Click(target, once, source));
        return Constructs.of(place);
    }

    /** Makes the links of a page. */
    void place(List<Construct> page) {
        if (!waiting.isEmpty()) {
            place(page, page);
            waiting.clear();
        }
    }

    private void place(List<Construct> page, List<Construct> within) {
        for (Construct construct : List.copyOf(within)) {
            Click click = waiting.remove(construct);
            if (click != null && construct instanceof Hook place) {
                Construct shown = new Revision(Revision.Kind.APPEND, place.name(), Constructs.of());
                List<Construct> action = shown.parts().get(0);
                action.addAll(place.content());
                place.content().clear();
                link(page, within, place, click, shown);
                place(page, action);
            } else {
                construct.parts().forEach(part -> place(page, part));
            }
        }
    }

    /** A macro inside a condition or a link makes nothing clickable until it has run. */
    private void link(List<Construct> page, List<Construct> within, Hook place, Click click, Construct shown) {
        if (replaceTarget(within, click, shown, Terms.TRUE)) {
            return;
        }
        String ready = format.newVariable("clickable");
        if (replaceTarget(page, click, shown, new Named(ready))) {
            page.add(0, new Assignment(ready, Terms.FALSE, click.source()));
            place.content().add(new Assignment(ready, Terms.TRUE, click.source()));
        } else {
            String original = click.source() + "[" + Constructs.plain(List.of(shown)) + "]";
            place.content().add(new Loss(Message.of("twine.nothingToClick"), original));
        }
    }

    private boolean replaceTarget(List<Construct> content, Click click, Construct shown, Term guard) {
        String text = click.target() instanceof Quoted quoted ? quoted.text() : "";
        format.spend(content.size());
        for (int i = 0; i < content.size(); i++) {
            Construct construct = content.get(i);
            int at = construct instanceof Words words && !text.isEmpty()
                    ? words.text().indexOf(text)
                    : -1;
            if (at >= 0 && construct instanceof Words words) {
                Construct link = new Link(Constructs.of(new Words(text)), Constructs.of(shown), click.once(), guard);
                content.set(i, new Words(words.text().substring(0, at)));
                content.addAll(i + 1, List.of(link, new Words(words.text().substring(at + text.length()))));
                return true;
            }
            if (construct instanceof Hook hook && hook.name().equals(nameOf(click.target()))) {
                List<Construct> label = Constructs.of(hook.content().toArray(new Construct[0]));
                hook.content().clear();
                hook.content().add(new Link(label, Constructs.of(shown), click.once(), guard));
                return true;
            }
            List<List<Construct>> parts = construct instanceof Link link ? List.of(link.action()) : construct.parts();
            if (!waiting.containsKey(construct)
                    && parts.stream().anyMatch(part -> replaceTarget(part, click, shown, guard))) {
                return true;
            }
        }
        return false;
    }
}
