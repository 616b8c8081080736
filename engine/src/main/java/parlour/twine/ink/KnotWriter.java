package parlour.twine.ink;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import parlour.story.edit.CardWriter;
import parlour.story.play.Ending;
import parlour.text.Printable;
import parlour.twine.ink.PassageLinks.Offer;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.model.Terms;

/** Writes the body of one knot: its text, and then its links as choices. */
final class KnotWriter {
    private final InkStory story;
    private final String passage;
    private final List<Construct> page;
    private final PassageLinks links;
    private final ContentWriter content;
    private final IdentityHashMap<Offer, String> flags = new IdentityHashMap<>();
    private final Map<String, Integer> alike = new HashMap<>();
    private final InkLines out = InkLines.whole();

    KnotWriter(InkStory story, String passage, List<Construct> page) {
        this.story = story;
        this.passage = passage;
        this.page = page;
        this.links = new PassageLinks(page);
        this.content = new ContentWriter(story, passage, page, links, this::flag);
    }

    /** The lines of content that has no links, after which play goes on. */
    List<String> text() {
        content.write(page, out);
        return out.finish();
    }

    /** The lines of a question whose answers all come back to where it was asked. */
    List<String> question(Dialog dialog) {
        Constructs.all(dialog.links(), Link.class).forEach(link -> {
            out.ownLine("+ [" + content.label(link) + "]");
            out.indented(() -> content.write(link.action(), out));
        });
        out.ownLine("- ->->");
        return out.finish();
    }

    /** The lines of a passage. One with no links left is an ending. */
    List<String> passage() {
        story.history.counter(passage).forEach(out::ownLine);
        for (Offer offer : links.offers()) {
            links.flagged(offer.link())
                    .ifPresent(flagged -> out.ownLine("~ temp " + flag(offer) + " = " + PassageLinks.isSure(offer)));
        }
        content.write(page, out);
        if (links.offers().stream()
                .anyMatch(offer -> !Constructs.alwaysLeave(offer.link().action()))) {
            out.ownLine("- (" + again() + ")");
        }
        links.offers().forEach(this::choice);
        if (links.offers().isEmpty() && !leavesForSure(page)) {
            ending();
        } else if (!links.offers().isEmpty() && !links.alwaysOffers(page)) {
            out.ownLine("+ ->");
            out.indented(this::ending);
        }
        return out.finish();
    }

    private void ending() {
        // A passage called "Win" is a win, but "Lose the key" says nothing of how the story went.
        String name = passage.strip();
        Ending.Kind kind =
                name.contains(" ") ? Ending.Kind.NEITHER : Ending.parse(name).kind();
        out.ownLine(CardWriter.endingTag(new Ending(kind, name)));
        out.ownLine("-> END");
    }

    private void choice(Offer offer) {
        Link link = offer.link();
        boolean flagged = links.flagged(link).isPresent();
        List<String> tests = new ArrayList<>(flagged ? List.of(flag(offer)) : List.of());
        List<Term> conditions = new ArrayList<>(flagged ? List.of() : offer.conditions());
        conditions.add(link.guard());
        conditions.stream().map(this::test).filter(test -> !test.equals("true")).forEach(tests::add);
        String choice = "+ " + tests.stream().map(test -> "{" + test + "} ").collect(Collectors.joining()) + "["
                + content.label(link) + "]";

        InkLines action = InkLines.whole();
        if (PassageLinks.isUsedUp(link)) {
            action.ownLine("~ " + flag(offer) + " = false");
        }
        content.write(link.action(), action);
        if (!leavesForSure(link.action())) {
            action.ownLine(Constructs.alwaysLeave(link.action()) ? "-> END" : "-> " + again());
        }
        List<String> lines = action.finish();
        if (lines.size() == 1) {
            out.ownLine(choice + " " + lines.get(0));
        } else {
            out.ownLine(choice);
            out.indented(() -> lines.forEach(out::ownLine));
        }
    }

    /** A condition that cannot be asked is false, so its opposite is true. */
    private String test(Term condition) {
        return condition.is("not") && content.test(Terms.not(condition)).equals("false")
                ? "true"
                : content.test(condition);
    }

    /** A jump to a computed name may turn out not to be translatable, and play must not then run out. */
    private static boolean leavesForSure(List<Construct> content) {
        return Constructs.alwaysLeave(content)
                && Constructs.all(content, Jump.class).stream()
                        .map(Jump::passage)
                        .allMatch(target ->
                                target.isLiteral() || target.equals(Terms.BACK) || target.equals(Terms.PREVIOUS));
    }

    private String again() {
        return story.preamble.name("label", "choices");
    }

    private String flag(Offer offer) {
        return flags.computeIfAbsent(offer, key -> {
            String words =
                    "offer " + Printable.shortened(Constructs.plain(key.link().label()), 24);
            int number = alike.merge(words, 1, Integer::sum);
            return story.preamble.name("flag", number == 1 ? words : words + " " + number);
        });
    }
}
