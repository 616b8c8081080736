package parlour.story.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import parlour.story.syntax.Script;
import parlour.story.syntax.SourceSpan;

/** One file as numbered lines, counted from 1, whatever its line ends are. */
final class FileLines {
    final String name;
    final String text;
    final List<Script.Comment> comments;
    private final String code;
    private final List<Integer> starts = new ArrayList<>();

    /** @param all the comments of the whole story */
    FileLines(String name, String text, List<Script.Comment> all) {
        this.name = name;
        this.text = text;
        this.comments = all.stream()
                .filter(comment -> comment.span().file().equals(name))
                .distinct()
                .toList();
        starts.add(text.startsWith("\uFEFF") ? 1 : 0);
        char[] blanked = text.toCharArray();
        for (int at = 0; at < blanked.length; at++) {
            if (blanked[at] == '\n' || (blanked[at] == '\r' && !text.startsWith("\n", at + 1))) {
                starts.add(at + 1);
            }
        }
        for (Script.Comment comment : comments) {
            for (int at = comment.span().start(); at < comment.span().end(); at++) {
                blanked[at] = ' ';
            }
        }
        this.code = new String(blanked);
    }

    int count() {
        return starts.size();
    }

    int start(int line) {
        return starts.get(line - 1);
    }

    /** The offset of a line's line break. */
    int end(int line) {
        return line == count()
                ? text.length()
                : start(line + 1) - (text.startsWith("\r\n", start(line + 1) - 2) ? 2 : 1);
    }

    int lineAt(int offset) {
        int found = Collections.binarySearch(starts, offset);
        return Math.max(1, found >= 0 ? found + 1 : -found - 1);
    }

    /** A line with spaces in place of its comments, and none at its end. */
    String code(int line) {
        return code.substring(start(line), end(line)).stripTrailing();
    }

    /** The last line from one to another that has more than comments, or the line before the first if none has. */
    int lastCode(int first, int last) {
        int line = last;
        while (line >= first && code(line).isEmpty()) {
            line--;
        }
        return line;
    }

    /** Whole lines without the last line break, taking in any comment that runs over either end. */
    SourceSpan span(int first, int last) {
        int from = first;
        int to = last;
        for (Script.Comment comment : comments) {
            SourceSpan span = comment.span();
            if (span.line() <= to && span.end() > start(from)) {
                from = Math.min(from, span.line());
                to = Math.max(to, lineAt(span.end() - 1));
            }
        }
        return new SourceSpan(name, from, 1, start(from), end(to));
    }

    /** The offset of a line, or of the comment lines that stand straight above it and so are about it. */
    int startWithComments(int line) {
        int first = line;
        while (first > 1
                && code(first - 1).isEmpty()
                && !text.substring(start(first - 1), end(first - 1)).isBlank()) {
            first--;
        }
        return span(first, line).start();
    }

    int lastLine(SourceSpan span) {
        return lineAt(span.end());
    }

    /** The last line that starts within a scene's span. */
    int lastLineOfScene(SourceSpan scene) {
        return scene.end() == text.length() ? count() : lineAt(scene.end()) - 1;
    }
}
