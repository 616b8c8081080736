package parlour.store;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import parlour.fill.Blank;
import parlour.fill.FilledStory;
import parlour.fill.FilledStory.Piece;
import parlour.fill.Inflection;
import parlour.fill.Template;
import parlour.text.BadInputException;

/** How a shared story is stored. It is kept finished, so no later change to its template or to grammar alters it. */
final class FilledStoryJson {
    private static final int VERSION = 1;
    private static final ObjectMapper JSON = new ObjectMapper();

    private FilledStoryJson() {}

    static String write(FilledStory story) {
        ObjectNode root = JSON.createObjectNode().put("version", VERSION).put("title", story.title());
        if (!story.language().equals(Template.ENGLISH)) {
            root.put("language", story.language());
        }
        ArrayNode pieces = root.putArray("pieces");
        for (Piece piece : story.pieces()) {
            if (piece instanceof Piece.Word word) {
                pieces.addObject()
                        .put("word", word.text())
                        .put("label", word.blank().label())
                        .put("number", word.blank().number())
                        .put("form", word.blank().form().name())
                        .put("question", word.question());
            } else {
                pieces.add(piece.text());
            }
        }
        return root.toString();
    }

    static FilledStory read(String json) {
        JsonNode root;
        try {
            root = JSON.readTree(json);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("A shared story in the database is damaged", e);
        }
        if (root.path("version").asInt() != VERSION) {
            throw new BadInputException("This story was shared from a newer Parlour. Update this one to read it.");
        }
        List<Piece> pieces = new ArrayList<>();
        for (JsonNode piece : root.path("pieces")) {
            pieces.add(
                    piece.isTextual()
                            ? new Piece.Text(piece.asText())
                            : word(piece, root.path("language").asText(Template.ENGLISH)));
        }
        return new FilledStory(root.path("title").asText(), pieces);
    }

    private static Piece word(JsonNode piece, String language) {
        Blank blank = new Blank(
                piece.path("label").asText(),
                piece.path("number").asText(),
                Inflection.valueOf(piece.path("form").asText()),
                language);
        return new Piece.Word(
                piece.path("word").asText(), blank, piece.path("question").asInt());
    }
}
