package parlour.store;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import parlour.fill.Blank;
import parlour.fill.FilledStory;
import parlour.fill.FilledStory.Piece;
import parlour.fill.Inflection;
import parlour.fill.Template;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.MalformedJsonException;

/** How a shared story is stored. It is kept finished, so no later change to its template or to grammar alters it. */
final class FilledStoryJson {
    private static final int VERSION = 1;

    private FilledStoryJson() {}

    static String write(FilledStory story) {
        Map<String, @Nullable Object> json = Json.object("version", VERSION, "title", story.title());
        if (!story.language().equals(Template.ENGLISH)) {
            json.put("language", story.language());
        }
        json.put(
                "pieces",
                story.pieces().stream()
                        .map(piece -> piece instanceof Piece.Word word ? write(word) : piece.text())
                        .toList());
        return Json.write(json);
    }

    static FilledStory read(String stored) {
        Json json;
        try {
            json = Json.parse(stored);
        } catch (MalformedJsonException e) {
            throw new IllegalStateException("A shared story in the database is damaged", e);
        }
        if (json.get("version").intValue() != VERSION) {
            throw new BadInputException("This story was shared from a newer Parlour. Update this one to read it.");
        }
        String language = json.get("language").text(Template.ENGLISH);
        return new FilledStory(
                json.get("title").text(),
                json.get("pieces").items().stream()
                        .map(piece -> piece.isText() ? new Piece.Text(piece.text()) : word(piece, language))
                        .toList());
    }

    private static Object write(Piece.Word word) {
        return Json.object(
                "word", word.text(),
                "label", word.blank().label(),
                "number", word.blank().number(),
                "form", word.blank().form().name(),
                "question", word.question());
    }

    private static Piece word(Json piece, String language) {
        Blank blank = new Blank(
                piece.get("label").text(),
                piece.get("number").text(),
                Inflection.valueOf(piece.get("form").text()),
                language);
        return new Piece.Word(
                piece.get("word").text(), blank, piece.get("question").intValue());
    }
}
