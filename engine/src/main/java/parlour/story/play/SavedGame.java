package parlour.story.play;

import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.Message;

/**
 * What a page keeps of a story where there is no server: the journal's own JSON with one more field, so that either
 * opens as the other.
 *
 * @param endings as {@link EndingsFound#stored} writes them
 */
public record SavedGame(Journal journal, String endings) {
    /** Reads one; a {@link BadInputException} if it is damaged, or a newer Parlour wrote it. */
    public static SavedGame read(String json) {
        Journal journal = JournalFormat.read(json, Message.of("player.save-name"));
        return new SavedGame(journal, Json.parse(json).get("endings").text(""));
    }

    /** One line of JSON. */
    public String json() {
        var save = JournalFormat.written(journal);
        save.put("endings", endings);
        return Json.write(save);
    }
}
