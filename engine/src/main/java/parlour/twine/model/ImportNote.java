package parlour.twine.model;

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
}
