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

    /** Begins an element, which must be finished before the next is begun. */
    StartTag element(String name) {
        return new StartTag(name);
    }

    /** Ends an element that was {@linkplain StartTag#open opened}. */
    void close(String name) {
        out.append("</").append(name).append(">\n");
    }

    @Override
    public String toString() {
        return out.toString();
    }

    private static String escaped(String text) {
        return Phrases.tidy(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** An element that is still taking attributes. */
    final class StartTag {
        private final String name;

        private StartTag(String name) {
            this.name = name;
            out.append('<').append(name);
        }

        /** Adds an attribute, unless its value is empty. */
        StartTag with(String attribute, String value) {
            String written = escaped(value);
            if (!written.isEmpty()) {
                out.append(' ').append(attribute).append("=\"").append(written).append('"');
            }
            return this;
        }

        StartTag with(String attribute, double value) {
            return with(attribute, number(value));
        }

        /** Leaves the element open for others to go inside. */
        void open() {
            out.append(">\n");
        }

        /** Finishes the element with nothing inside. */
        void empty() {
            out.append("/>\n");
        }

        /** Finishes the element with some text inside. */
        void text(String text) {
            out.append('>').append(escaped(text));
            close(name);
        }
    }
}
