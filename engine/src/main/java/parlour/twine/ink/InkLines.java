package parlour.twine.ink;

import java.util.ArrayList;
import java.util.List;
import parlour.story.edit.InkText;
import parlour.story.markup.Markup;

/**
 * Lays out running text as lines of ink. Logic needs a line of its own, so a sentence that it interrupts is joined up
 * again with glue, and emphasis is closed at the end of each line and opened again on the next.
 */
final class InkLines {
    private static final String INDENT = "  ";

    private final List<String> lines = new ArrayList<>();
    private final List<String> styles = new ArrayList<>();
    private final List<String> openStyles = new ArrayList<>();
    private final StringBuilder line = new StringBuilder();
    private final StringBuilder words = new StringBuilder();
    private final StringBuilder tags = new StringBuilder();
    private String indent = "";
    private boolean spaceIsDue;
    private int lastText = -1;

    /** Whether the player's line goes on, although the ink's has ended. */
    boolean continues;

    /** Whether this is only a piece of a line, whose outer spaces matter. */
    final boolean isPiece;

    private InkLines(boolean isPiece) {
        this.isPiece = isPiece;
    }

    static InkLines whole() {
        return new InkLines(false);
    }

    static InkLines within() {
        return new InkLines(true);
    }

    void words(String text) {
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            if (next <= ' ' || next == '\u00a0' || next == '\u2028' || next == '\u2029') {
                spaceIsDue = true;
            } else if (next != '\ufeff') {
                prepare();
                words.append(next);
            }
        }
    }

    /** Adds logic in braces to the line. */
    void braces(String inside) {
        prepare();
        code("{" + inside + "}");
    }

    void pushStyle(String tag) {
        styles.add(tag);
    }

    void popStyle() {
        styles.remove(styles.size() - 1);
    }

    /** Adds a tag to the line, or puts it on one of its own. */
    void tag(String tag) {
        if (hasText() && line.indexOf("<>") != 0) {
            tags.append(" # ").append(tag);
        } else {
            ownLine("# " + tag);
        }
    }

    boolean hasText() {
        return line.length() > 0 || words.length() > 0;
    }

    void endLine() {
        flush();
        continues = false;
        spaceIsDue = false;
    }

    /** Ends the line so that whatever is said next joins it. */
    void glue() {
        if (hasText() && tags.length() == 0) {
            closeStyles(0);
            code(spaceIsDue ? " <>" : "<>");
        } else if (!hasText() && continues) {
            statement(spaceIsDue ? "<> <>" : "<>");
        }
        endLine();
    }

    /** Adds a line that the player's text does not run on across. */
    void ownLine(String ink) {
        endLine();
        statement(ink);
    }

    /** Adds a line of logic. */
    void statement(String ink) {
        flush();
        boolean repeats = ink.endsWith(" = false")
                && !lines.isEmpty()
                && lines.get(lines.size() - 1).equals(indent + ink);
        lines.addAll(repeats ? List.of() : List.of(indent + ink));
        lastText = -1;
    }

    /** Makes the latest text a question, after some logic. Where there is none, other words ask. */
    void ask(List<String> first, String variable, String otherwise) {
        endLine();
        if (lastText < 0 || lines.get(lastText).contains("<>")) {
            words(otherwise);
            endLine();
        }
        lines.set(lastText, lines.get(lastText) + " # input: " + variable);
        lines.addAll(lastText, first.stream().map(logic -> indent + logic).toList());
        lastText = -1;
    }

    /** Writes some lines one step further in. */
    void indented(Runnable writing) {
        flush();
        String outer = indent;
        indent += INDENT;
        writing.run();
        flush();
        indent = outer;
        lastText = -1;
    }

    /** The text of a piece, with a space at its end if it had one. */
    String piece() {
        closeStyles(0);
        code(spaceIsDue ? " " : "");
        return line.toString();
    }

    List<String> finish() {
        endLine();
        return lines;
    }

    private void prepare() {
        int alike = 0;
        while (alike < Math.min(styles.size(), openStyles.size())
                && styles.get(alike).equals(openStyles.get(alike))) {
            alike++;
        }
        boolean starts = !hasText() && !isPiece;
        if (starts && continues) {
            line.append("<>");
        }
        closeStyles(alike);
        if (spaceIsDue && (!starts || continues)) {
            words.append(' ');
        }
        spaceIsDue = false;
        for (String tag : styles.subList(alike, styles.size())) {
            code("<" + tag + ">");
            openStyles.add(tag);
        }
    }

    private void closeStyles(int kept) {
        while (openStyles.size() > kept) {
            code("</" + openStyles.remove(openStyles.size() - 1) + ">");
        }
    }

    private void code(String ink) {
        if (words.length() > 0) {
            String escaped = InkText.signs(Markup.escape(words.toString()), isPiece);
            line.append(line.length() == 0 ? guarded(escaped) : escaped);
            words.setLength(0);
        }
        line.append(ink);
    }

    private static String guarded(String start) {
        return start.startsWith(" ") ? " " + InkText.guardStart(start.substring(1)) : InkText.guardStart(start);
    }

    private void flush() {
        if (hasText()) {
            closeStyles(0);
            code("");
            continues = tags.length() == 0;
            lastText = lines.size();
            lines.add(indent + line + tags);
            line.setLength(0);
            tags.setLength(0);
        }
    }
}
