package parlour.story.map;

import java.math.BigDecimal;
import parlour.story.chart.Phrases;

/** Writes SVG elements. Every value and all text is escaped, so a story's words can only ever be words. */
final class SvgWriter {
    private final StringBuilder out = new StringBuilder();

    /** A distance to a tenth of a pixel, the same in every locale. */
    static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 10), 1)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Starts an element, given the name and then the value of each attribute. Empty ones are left out. */
    void open(String tag, Object... attributes) {
        start(tag, attributes).append(">\n");
    }

    void close(String tag) {
        out.append("</").append(tag).append(">\n");
    }

    void empty(String tag, Object... attributes) {
        start(tag, attributes).append("/>\n");
    }

    void text(String tag, String text, Object... attributes) {
        start(tag, attributes).append('>').append(escaped(text));
        close(tag);
    }

    @Override
    public String toString() {
        return out.toString();
    }

    private StringBuilder start(String tag, Object... attributes) {
        out.append('<').append(tag);
        for (int i = 0; i < attributes.length; i += 2) {
            Object value = attributes[i + 1];
            String written = value instanceof Double distance ? number(distance) : escaped(value.toString());
            if (!written.isEmpty()) {
                out.append(' ')
                        .append(attributes[i])
                        .append("=\"")
                        .append(written)
                        .append('"');
            }
        }
        return out;
    }

    private static String escaped(String text) {
        return Phrases.tidy(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
