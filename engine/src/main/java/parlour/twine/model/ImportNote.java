package parlour.twine.model;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import parlour.text.Message;

/**
 * One way in which an imported story will differ from its original.
 *
 * @param passage where, or empty for the story as a whole
 */
public record ImportNote(String passage, Message difference) {
    /** The difference with its place. */
    public Message located() {
        return passage.isEmpty() ? difference : Message.of("twine.note", passage, difference);
    }

    /** Each difference once, with all its places. */
    public static List<Message> gathered(List<ImportNote> notes) {
        Map<String, List<ImportNote>> alike = new LinkedHashMap<>();
        for (ImportNote note : notes) {
            alike.computeIfAbsent(note.passage.isEmpty() + " " + note.difference, key -> new ArrayList<>())
                    .add(note);
        }
        return alike.values().stream().map(ImportNote::together).toList();
    }

    private static Message together(List<ImportNote> alike) {
        if (alike.size() == 1) {
            return alike.get(0).located();
        }
        String passages = alike.stream().map(note -> "\"" + note.passage + "\"").collect(Collectors.joining(", "));
        return Message.of("twine.noteOnSeveral", alike.get(0).difference, alike.size(), passages);
    }
}
