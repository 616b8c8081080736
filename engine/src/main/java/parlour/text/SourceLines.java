package parlour.text;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The text of some files, kept so that a message can quote the line that it is about. */
public final class SourceLines {
    private final Map<String, List<String>> lines = new HashMap<>();

    /** Takes the text of each file by name. */
    public SourceLines(Map<String, String> files) {
        files.forEach((name, text) -> lines.put(
                name, text.substring(text.startsWith("\uFEFF") ? 1 : 0).lines().toList()));
    }

    /** A message with the line at its position, if there is one. */
    public Diagnostic diagnostic(Position position, Message message) {
        List<String> file = lines.getOrDefault(position.file(), List.of());
        String line = position.line() >= 1 && position.line() <= file.size() ? file.get(position.line() - 1) : "";
        return new Diagnostic(position, message, line);
    }
}
