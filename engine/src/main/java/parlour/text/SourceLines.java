package parlour.text;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The text of some files, kept so that a message can quote the line that it is about. */
public final class SourceLines {
    private final Map<String, String> files;

    /** The offset of each line, in the files that have been quoted. */
    private final Map<String, int[]> lineStarts = new ConcurrentHashMap<>();

    /** Takes the text of each file by name. */
    public SourceLines(Map<String, String> files) {
        this.files = files;
    }

    /** A message with the line at its position, if there is one. */
    public Diagnostic diagnostic(Position position, Message message) {
        return new Diagnostic(position, message, line(position));
    }

    private String line(Position position) {
        String text = files.get(position.file());
        if (text == null || position.line() < 1) {
            return "";
        }
        int[] starts = lineStarts.computeIfAbsent(position.file(), file -> lineStarts(text));
        int start = position.line() <= starts.length ? starts[position.line() - 1] : text.length();
        int end = start;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return text.substring(start, end);
    }

    /** A line ends with LF, CRLF or CR, and a byte-order mark is no part of the first. */
    private static int[] lineStarts(String text) {
        int[] starts = new int[64];
        starts[0] = text.startsWith("\uFEFF") ? 1 : 0;
        int lines = 1;
        for (int at = 0; at < text.length(); at++) {
            char c = text.charAt(at);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", at + 1))) {
                starts = lines == starts.length ? Arrays.copyOf(starts, 2 * lines) : starts;
                starts[lines++] = at + 1;
            }
        }
        return Arrays.copyOf(starts, lines);
    }
}
