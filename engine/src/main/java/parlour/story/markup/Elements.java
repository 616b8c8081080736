package parlour.story.markup;

import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import parlour.story.markup.Prose.Emphasis;
import parlour.story.markup.Prose.Shape;

/** What each HTML element means in a story. One that is not named here stays text. */
final class Elements {
    /** Those that start a new block and give it no shape of their own. */
    private static final Set<String> DIVISIONS =
            Set.of("p", "div", "section", "blockquote", "center", "ul", "ol", "li", "table", "tr");

    private static final Set<String> OTHERS =
            Set.of("br", "hr", "a", "img", "span", "font", "q", "abbr", "wbr", "td", "th", "thead", "tbody");

    private Elements() {}

    static boolean isKnown(String name) {
        return emphasis(name) != null || isBlock(name) || OTHERS.contains(name);
    }

    static boolean isBlock(String name) {
        return DIVISIONS.contains(name) || shape(name) != Shape.TEXT;
    }

    static boolean isCentred(HtmlTag tag) {
        String style = tag.attribute("style").replace(" ", "").toLowerCase(Locale.ROOT);
        return tag.name().equals("center")
                || tag.attribute("align").equalsIgnoreCase("center")
                || style.contains("text-align:center");
    }

    static @Nullable Emphasis emphasis(String name) {
        return switch (name) {
            case "b", "strong" -> Emphasis.BOLD;
            case "i", "em", "cite" -> Emphasis.ITALIC;
            case "u", "ins" -> Emphasis.UNDERLINE;
            case "s", "strike", "del" -> Emphasis.STRUCK;
            case "mark" -> Emphasis.MARKED;
            case "small" -> Emphasis.SMALL;
            case "big" -> Emphasis.BIG;
            case "sub" -> Emphasis.SUBSCRIPT;
            case "sup" -> Emphasis.SUPERSCRIPT;
            case "code", "tt", "kbd" -> Emphasis.CODE;
            default -> null;
        };
    }

    static Shape shape(String name) {
        return switch (name) {
            case "h1", "h2" -> Shape.LARGE_HEADING;
            case "h3", "h4" -> Shape.HEADING;
            case "h5", "h6" -> Shape.SMALL_HEADING;
            case "pre" -> Shape.PREFORMATTED;
            default -> Shape.TEXT;
        };
    }
}
