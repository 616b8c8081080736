package parlour.story.view;

import java.util.List;
import java.util.Locale;
import parlour.story.markup.Prose;
import parlour.story.markup.Prose.Block;
import parlour.story.markup.Prose.Emphasis;
import parlour.story.markup.Prose.Shape;
import parlour.story.markup.Prose.Span;
import parlour.story.play.LineClass;
import parlour.text.HtmlWriter;

/** Writes a line's markup afresh from what was read, so that nothing of the author's own HTML reaches a page. */
public final class ProseHtml {
    private ProseHtml() {}

    /** A line as HTML that may stand in a button or a sentence. */
    public static String inline(Prose prose) {
        HtmlWriter html = new HtmlWriter();
        inline(html, prose);
        return html.toString();
    }

    static void inline(HtmlWriter html, Prose prose) {
        for (int at = 0; at < prose.blocks().size(); at++) {
            Block block = prose.blocks().get(at);
            if (at > 0) {
                html.empty("br");
            }
            if (block.shape() == Shape.TEXT) {
                spans(html, block);
            } else {
                spans(html.open(block.shape().isHeading() ? "strong" : "code"), block);
                html.close();
            }
        }
    }

    /** Writes an element of the class {@code told} for each block. */
    static void blocks(HtmlWriter html, Prose prose, List<LineClass> given) {
        for (Block block : prose.blocks()) {
            String classes = "told"
                    + (block.shape().isHeading() ? " " + cssName(block.shape()) : "")
                    + (block.centred() ? " line-centred" : "")
                    + classes(given);
            if (block.shape() == Shape.RULE) {
                html.empty("hr", "class", "told");
            } else {
                spans(html.open(element(block), "class", classes, "dir", "auto"), block);
                html.close();
            }
        }
    }

    /** The CSS classes for a {@code CLASS} tag, each after a space. */
    static String classes(List<LineClass> given) {
        StringBuilder classes = new StringBuilder();
        given.forEach(known -> classes.append(" line-").append(cssName(known)));
        return classes.toString();
    }

    static String cssName(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    // Authors pick a heading for its size. In a page's outline each comes just under the story's title.
    private static String element(Block block) {
        if (block.shape().isHeading()) {
            return "h2";
        }
        return block.shape() == Shape.PREFORMATTED ? "pre" : block.quoted() ? "blockquote" : "p";
    }

    private static void spans(HtmlWriter html, Block block) {
        for (Span span : block.spans()) {
            span.emphasis().forEach(emphasis -> html.open(element(emphasis)));
            String text = span.text();
            int from = 0;
            for (int end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', from)) {
                html.text(text.substring(from, end)).empty("br");
                from = end + 1;
            }
            html.text(text.substring(from));
            span.emphasis().forEach(emphasis -> html.close());
        }
    }

    private static String element(Emphasis emphasis) {
        return switch (emphasis) {
            case BOLD -> "strong";
            case ITALIC -> "em";
            case UNDERLINE -> "u";
            case STRUCK -> "s";
            case MARKED -> "mark";
            case SMALL -> "small";
            case BIG -> "big";
            case SUBSCRIPT -> "sub";
            case SUPERSCRIPT -> "sup";
            case CODE -> "code";
        };
    }
}
