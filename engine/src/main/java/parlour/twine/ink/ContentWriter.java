package parlour.twine.ink;

import static parlour.twine.ink.Untranslatable.attempt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import parlour.text.Message;
import parlour.twine.model.Construct;
import parlour.twine.model.Construct.*;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.model.Terms;

/** Writes the text and logic of one knot. */
final class ContentWriter {
    private static final int MOST_ITEMS = 100;

    private final InkStory story;
    private final PassageLinks links;
    private final LinkLines linkLines;
    private final Function<PassageLinks.Offer, String> flags;
    private final Set<Revision> showing = Collections.newSetFromMap(new IdentityHashMap<>());
    private final ConditionalWriter conditionals;
    private String passage;

    ContentWriter(
            InkStory story,
            String passage,
            List<Construct> page,
            PassageLinks links,
            Function<PassageLinks.Offer, String> flags) {
        this.story = story;
        this.passage = passage;
        this.links = links;
        this.linkLines = new LinkLines(page);
        this.flags = flags;
        this.conditionals = new ConditionalWriter(story, this, links, linkLines);
    }

    void write(List<Construct> content, InkLines out) {
        for (int i = 0; i < content.size(); i++) {
            Construct construct = content.get(i);
            Construct next = i + 1 < content.size() ? content.get(i + 1) : new LineEnd();
            if (construct instanceof Assignment first
                    && next instanceof TextBox box
                    && box.variable().equals(first.variable())) {
                ask(
                        box,
                        first.value().equals(new Term.Quoted(""))
                                ? List.of()
                                : assignment(first).orElse(List.of()),
                        out);
                i++;
            } else {
                write(construct, next instanceof Words words && !words.text().isBlank() ? words.text() : "", out);
            }
        }
    }

    /** A link's label as the text of a choice. */
    String label(Link link) {
        InkLines piece = InkLines.within();
        writeLabel(link.label(), piece);
        String label = piece.piece().strip();
        return label.isEmpty() ? Message.of("twine.continue").toString() : label;
    }

    /** A condition, which is false if ink cannot ask it. */
    String test(Term condition) {
        return attempt(() -> story.expressions.test(condition)).orElse("false");
    }

    private void writeLabel(List<Construct> label, InkLines piece) {
        for (Construct construct : label) {
            if (construct instanceof Words || construct instanceof LineEnd) {
                piece.words(construct instanceof Words words ? words.text() : " ");
            } else if (construct instanceof Attachment picture
                    && Constructs.plain(label).isEmpty()) {
                piece.words(picture.description());
            } else if ((construct instanceof Print || construct instanceof Conditional)
                    && conditionals.isInline(construct)) {
                write(construct, "", piece);
            } else {
                writeLabel(construct instanceof Link inner ? inner.label() : Constructs.wrapped(construct), piece);
            }
        }
    }

    private void write(Construct construct, String following, InkLines out) {
        if (construct instanceof Words words) {
            out.words(linkLines.isMenu(words) ? " " : words.text());
        } else if (construct instanceof LineEnd) {
            out.endLine();
        } else if (construct instanceof Styled styled) {
            styled(styled, out);
        } else if (construct instanceof Attachment attachment) {
            story.attachments
                    .write(attachment, out, missing -> story.note(passage, missing))
                    .ifPresent(loss -> lose(loss, out));
        } else if (construct instanceof Print print) {
            attempt(() -> printed(print.value()))
                    .ifPresentOrElse(out::braces, () -> lose("twine.unshown", print.source(), out));
        } else if (construct instanceof Assignment set) {
            assignment(set)
                    .ifPresentOrElse(
                            lines -> lines.forEach(out::statement), () -> lose("twine.unset", set.source(), out));
        } else if (construct instanceof Conditional conditional) {
            conditionals.write(conditional, following, out);
        } else if (construct instanceof Link link) {
            link(link, out);
        } else if (construct instanceof Jump jump) {
            attempt(() -> story.history.jump(jump.passage(), story.expressions))
                    .ifPresentOrElse(
                            lines -> lines.forEach(out::ownLine),
                            () -> lose("twine.unknownTarget", jump.source(), out));
        } else if (construct instanceof Revision revision) {
            revision(revision, out);
        } else if (construct instanceof Inclusion inclusion) {
            inclusion(inclusion, out);
        } else if (construct instanceof TextBox box) {
            ask(box, List.of(), out);
        } else if (construct instanceof Dialog dialog) {
            out.ownLine("-> " + story.dialog(passage, dialog) + " ->");
        } else if (construct instanceof Loop loop) {
            loop(loop, out);
        } else if (construct instanceof Loss loss) {
            lose(loss, out);
        } else {
            write(Constructs.wrapped(construct), out);
        }
    }

    private void styled(Styled styled, InkLines out) {
        if (styled.tag().equals("hr")) {
            out.ownLine("<hr>");
            return;
        }
        out.pushStyle(styled.tag());
        write(styled.content(), out);
        out.popStyle();
    }

    String printed(Term value) {
        if (!value.is("either") || !value.arguments().stream().allMatch(Term::isLiteral)) {
            return story.expressions.shown(value);
        }
        return value.arguments().stream()
                .map(one -> conditionals.piece(List.of(new Words(one.printed()))))
                .collect(Collectors.joining("|", "~", ""));
    }

    private Optional<List<String>> assignment(Assignment set) {
        return attempt(() -> {
            String value = story.expressions.assigned(set.variable(), set.value());
            String name = story.preamble.variable(set.variable());
            String line = name + " = " + value;
            for (String sign : List.of("+", "-")) {
                String start = name + " " + sign + " ";
                boolean changes = set.value().is(sign)
                        && set.value().arguments().get(0) instanceof Term.Named
                        && value.startsWith(start);
                line = changes ? name + " " + sign + "= " + value.substring(start.length()) : line;
            }
            List<String> lines = new ArrayList<>(List.of("~ " + line));
            lines.addAll(marking(set.variable(), !set.value().equals(Terms.NOTHING)));
            return lines;
        });
    }

    private List<String> marking(String variable, boolean isSet) {
        return story.preamble.isMarked(variable)
                ? List.of("~ " + story.preamble.mark(variable) + " = " + isSet)
                : List.of();
    }

    /** A variable that holds a number when it is asked for keeps typed digits as a number. */
    private void ask(TextBox box, List<String> suggestion, InkLines out) {
        String name = story.preamble.variable(box.variable());
        List<String> first =
                new ArrayList<>(story.survey.isCounted(box.variable()) ? List.of("~ " + name + " = 0") : suggestion);
        marking(box.variable(), true).stream()
                .filter(line -> !first.contains(line))
                .forEach(first::add);
        out.ask(first, name, Message.of("twine.typeHere").toString());
    }

    private void link(Link link, InkLines out) {
        write(
                linkLines.isMenu(link)
                        ? link.label().stream()
                                .flatMap(part -> keptOfMenu(part).stream())
                                .toList()
                        : link.label(),
                out);
        links.flagged(link)
                .filter(offer -> !PassageLinks.isSure(offer) || !showing.isEmpty())
                .ifPresent(offer -> out.statement("~ " + flags.apply(offer) + " = true"));
    }

    /** A choice is only words, so a picture that was a link stays in the text. */
    static List<Construct> keptOfMenu(Construct part) {
        List<Construct> kept = new ArrayList<>(Constructs.all(List.of(part), Attachment.class));
        kept.addAll(Constructs.all(List.of(part), Loss.class));
        return kept;
    }

    private void revision(Revision revision, InkLines out) {
        for (Link link : links.withdrawnBy(revision)) {
            links.flagged(link).ifPresent(offer -> out.statement("~ " + flags.apply(offer) + " = false"));
        }
        write(revision.content(), out);
        if (revision.kind() == Revision.Kind.SHOW && showing.size() < 4 && showing.add(revision)) {
            links.hooksCalled(revision.hook()).forEach(hook -> write(hook.content(), out));
            showing.remove(revision);
        }
    }

    private void inclusion(Inclusion inclusion, InkLines out) {
        if (!inclusion.shared()) {
            String outer = passage;
            passage = inclusion.name();
            write(inclusion.content(), out);
            passage = outer;
            return;
        }
        story.tunnel(inclusion).ifPresent(knot -> {
            List<Construct> seen = new ArrayList<>();
            Constructs.walk(
                    inclusion.content(),
                    part -> seen.addAll(
                            part instanceof Words || part instanceof Print || part instanceof LineEnd
                                    ? List.of(part)
                                    : List.of()));
            if (!seen.isEmpty() && !(seen.get(0) instanceof LineEnd)) {
                out.glue();
            }
            out.statement("-> " + knot + " ->");
            out.continues = seen.isEmpty()
                    ? out.continues
                    : !(seen.get(seen.size() - 1) instanceof LineEnd)
                            && !Constructs.has(inclusion.content(), Conditional.class);
        });
    }

    /** Ink cannot loop inside a condition, so the content is written out for each item that the array may hold. */
    private void loop(Loop loop, InkLines out) {
        List<Term> items = List.copyOf(
                loop.array().isFixedArray() ? loop.array().arguments() : story.survey.itemsOf(loop.array()));
        if (items.size() > MOST_ITEMS
                || Constructs.has(loop.content(), Loop.class)
                || Constructs.has(loop.content(), Link.class)
                || attempt(() -> story.expressions.write(Term.call("length", loop.array())))
                        .isEmpty()) {
            lose("twine.loop", loop.source(), out);
            return;
        }
        for (Term item : items) {
            List<Construct> turn = Constructs.of(new Assignment(loop.variable(), item, loop.source()));
            turn.addAll(loop.content());
            Term held = loop.array().isFixedArray() ? Terms.TRUE : Term.call("?", loop.array(), item);
            conditionals.write(new Conditional(List.of(new Branch(held, turn, loop.source()))), "", out);
        }
    }

    void lose(String key, String source, InkLines out) {
        lose(new Loss(Message.of(key), source), out);
    }

    /** The passage that the content being written came from. */
    String passage() {
        return passage;
    }

    private void lose(Loss loss, InkLines out) {
        story.todo(passage, loss).forEach(out::statement);
    }
}
