package parlour.story.markup;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import parlour.story.markup.Prose.Block;
import parlour.story.markup.Prose.Emphasis;
import parlour.story.markup.Prose.Shape;
import parlour.story.markup.Prose.Span;
import parlour.text.Printable;

/** Reads one line's markup. Tags need not nest properly: each is in force from its opening to its closing. */
final class ProseReader {
    private static final int DEEPEST = 50;

    private final String line;
    private final List<HtmlTag> open = new ArrayList<>();
    private final List<Block> blocks = new ArrayList<>();
    private final List<Span> spans = new ArrayList<>();
    private final List<Picture> pictures = new ArrayList<>();
    private final List<Link> links = new ArrayList<>();
    private int items;

    ProseReader(String line) {
        this.line = line;
    }

    /** A line that is known to have no markup. */
    static Prose unmarked(String line) {
        List<Span> spans = List.of(new Span(Printable.of(line.replace('\n', ' ')), Set.of()));
        return new Prose(
                line.isEmpty() ? List.of() : List.of(new Block(Shape.TEXT, false, false, spans)), List.of(), List.of());
    }

    Prose read() {
        int lastCommentEnd = line.lastIndexOf("-->");
        int from = 0;
        for (int at = line.indexOf('<'); at >= 0; at = line.indexOf('<', Math.max(from, at + 1))) {
            HtmlTag tag = HtmlTag.at(line, at);
            if (tag != null && Elements.isKnown(tag.name())) {
                addText(line.substring(from, at));
                apply(tag);
                from = tag.end();
            } else if (at + 4 <= lastCommentEnd && line.startsWith("<!--", at)) {
                addText(line.substring(from, at));
                from = line.indexOf("-->", at + 4) + 3;
            }
        }
        addText(line.substring(from));
        endBlock();
        return new Prose(List.copyOf(blocks), List.copyOf(pictures), List.copyOf(links));
    }

    private void apply(HtmlTag tag) {
        if (Elements.isBlock(tag.name()) || tag.name().equals("hr")) {
            endBlock();
        }
        switch (tag.name()) {
            case "br" -> add("\n");
            case "q" -> add(tag.closes() ? "”" : "“");
            case "td", "th" -> add(tag.closes() ? " " : "");
            default -> {
                if (tag.closes()) {
                    close(tag.name());
                } else {
                    open(tag);
                }
            }
        }
    }

    private void open(HtmlTag tag) {
        switch (tag.name()) {
            case "hr" -> blocks.add(new Block(Shape.RULE, false, false, List.of()));
            case "a" -> Link.to(tag.attribute("href"), true).ifPresent(links::add);
            case "li" -> add(isOpen("ol") ? ++items + ". " : "• ");
            case "img" -> {
                if (!tag.attribute("src").isBlank()) {
                    pictures.add(new Picture(tag.attribute("src").strip(), tag.attribute("alt")));
                }
            }
            default -> {
                if (open.size() < DEEPEST) {
                    open.add(tag);
                }
            }
        }
    }

    private void close(String name) {
        items = name.equals("ol") ? 0 : items;
        for (int at = open.size() - 1; at >= 0; at--) {
            if (isSameKind(open.get(at).name(), name)) {
                open.remove(at);
                return;
            }
        }
    }

    /** Writers close an {@code em} with an {@code i}, and an {@code h1} with an {@code h2}. */
    private static boolean isSameKind(String one, String other) {
        return one.equals(other)
                || (Elements.emphasis(one) != null && Elements.emphasis(one) == Elements.emphasis(other))
                || (Elements.shape(one).isHeading() && Elements.shape(other).isHeading());
    }

    private boolean isOpen(String name) {
        return open.stream().anyMatch(tag -> tag.name().equals(name));
    }

    private void addText(String written) {
        String text = Markup.withoutGuards(written.indexOf('&') < 0 ? written : Entities.decode(written));
        if (isOpen("pre")) {
            add(text);
        } else {
            add((spans.isEmpty() && !blocks.isEmpty() ? text.stripLeading() : text).replace('\n', ' '));
        }
    }

    private void add(String text) {
        if (text.isEmpty()) {
            return;
        }
        Set<Emphasis> emphasis = EnumSet.noneOf(Emphasis.class);
        for (HtmlTag tag : open) {
            Emphasis given = Elements.emphasis(tag.name());
            if (given != null) {
                emphasis.add(given);
            }
        }
        spans.add(new Span(Printable.of(text), emphasis));
    }

    private void endBlock() {
        if (spans.stream()
                .anyMatch(span -> !span.text().isBlank() || span.text().contains("\n"))) {
            Shape shape = Shape.TEXT;
            boolean centred = false;
            for (HtmlTag tag : open) {
                shape = Elements.shape(tag.name()) == Shape.TEXT ? shape : Elements.shape(tag.name());
                centred |= Elements.isCentred(tag);
            }
            blocks.add(new Block(shape, isOpen("blockquote"), centred, List.copyOf(spans)));
        }
        spans.clear();
    }
}
