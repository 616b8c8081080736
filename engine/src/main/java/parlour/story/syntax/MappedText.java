package parlour.story.syntax;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A file's text as the parser sees it, which knows where each of its characters stood in the file as it was given. */
final class MappedText {
    private final String text;
    private final @Nullable MappedText earlier;

    /** From each of these offsets on, the text runs level with the earlier one from the offset beside it. */
    private final int[] here;

    private final int[] there;

    private MappedText(String text, @Nullable MappedText earlier, int[] here, int[] there) {
        this.text = text;
        this.earlier = earlier;
        this.here = here;
        this.there = there;
    }

    /** A file's text with LF line ends and no byte-order mark. */
    static MappedText of(String given) {
        Rewrite plain = new MappedText(given, null, new int[0], new int[0]).rewrite();
        if (given.startsWith("\uFEFF")) {
            plain.replace(0, 1, "");
        }
        for (int at = given.indexOf('\r'); at >= 0; at = given.indexOf('\r', at + 1)) {
            plain.replace(at, given.startsWith("\n", at + 1) ? at + 2 : at + 1, "\n");
        }
        return plain.done();
    }

    String text() {
        return text;
    }

    /** The offset in the file as it was given. */
    int given(int offset) {
        if (earlier == null) {
            return offset;
        }
        int found = Arrays.binarySearch(here, offset);
        int run = found >= 0 ? found : -found - 2;
        return earlier.given(run < 0 ? offset : there[run] + offset - here[run]);
    }

    /** The span in the file as it was given. It takes in no comment that was cut out at either of its ends. */
    SourceSpan span(String file, int line, int lineStart, int start, int end) {
        int from = given(start);
        int before = lineStart == 0 ? 0 : given(lineStart - 1) + breakLength(lineStart - 1);
        return new SourceSpan(file, line, from - before + 1, from, end > start ? given(end - 1) + 1 : from);
    }

    private int breakLength(int offset) {
        MappedText first = this;
        while (first.earlier != null) {
            first = first.earlier;
        }
        return first.text.startsWith("\r\n", given(offset)) ? 2 : 1;
    }

    Rewrite rewrite() {
        return new Rewrite();
    }

    /** Replacements, which are made from left to right. */
    final class Rewrite {
        private final StringBuilder written = new StringBuilder();
        private int[] starts = new int[8];
        private int[] sources = new int[8];
        private int runs;
        private int copied;

        void replace(int start, int end, String with) {
            written.append(text, copied, start).append(with);
            copied = end;
            runs -= runs > 0 && starts[runs - 1] == written.length() ? 1 : 0;
            if (runs == starts.length) {
                starts = Arrays.copyOf(starts, 2 * runs);
                sources = Arrays.copyOf(sources, 2 * runs);
            }
            starts[runs] = written.length();
            sources[runs++] = end;
        }

        MappedText done() {
            return runs == 0
                    ? MappedText.this
                    : new MappedText(
                            written.append(text, copied, text.length()).toString(),
                            MappedText.this,
                            Arrays.copyOf(starts, runs),
                            Arrays.copyOf(sources, runs));
        }
    }
}
