package parlour.cli;

import org.jline.utils.WCWidth;

/** Breaks rendered text between words, counting the columns that each character really takes. */
final class Wrapping {
    private static final char ESCAPE = '\033';

    private Wrapping() {}

    /** The text in lines of at most {@code width} columns, each continuation indented by {@code hang} spaces. */
    static String wrap(String text, int width, int hang) {
        int indent = Math.min(hang, width / 2);
        StringBuilder out = new StringBuilder();
        int column = 0;
        int gap = -1;
        int columnAfterGap = 0;
        for (int i = 0; i < text.length(); ) {
            if (text.charAt(i) == ESCAPE) {
                int end = text.indexOf('m', i) + 1;
                out.append(text, i, end);
                i = end;
                continue;
            }
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            int size = c == '\t' ? 8 - column % 8 : Math.max(0, WCWidth.wcwidth(c));
            if (c == '\n' || (c == ' ' && column + size > width)) {
                column = c == '\n' ? 0 : indent;
                out.append('\n').append(" ".repeat(column));
                gap = -1;
                continue;
            }
            if (column + size > width) {
                int from = gap < 0 ? out.length() : gap;
                out.replace(from, from + 1, "\n" + " ".repeat(indent));
                column = indent + (gap < 0 ? 0 : column - columnAfterGap);
                gap = -1;
            }
            column += size;
            if (c == ' ' && column > indent + 1) {
                gap = out.length();
                columnAfterGap = column;
            }
            out.appendCodePoint(c);
        }
        return out.toString();
    }
}
