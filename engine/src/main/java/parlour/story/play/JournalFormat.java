package parlour.story.play;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import parlour.story.play.Journal.Entry;
import parlour.story.play.Journal.Roll;
import parlour.story.run.ChoiceName;
import parlour.text.BadInputException;

/** A journal as versioned JSON: the stored form of every saved game. docs/stories.md describes it. */
public final class JournalFormat {
    private static final int VERSION = 1;
    private static final JsonFactory JSON = new JsonFactory();

    /** Loaded on the first read, so that a game which only writes starts sooner. */
    private static final class Trees {
        static final ObjectMapper MAPPER = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);
    }

    private final String name;

    private JournalFormat(String name) {
        this.name = name;
    }

    /** The journal as one line of JSON. */
    public static String write(Journal journal) {
        StringWriter text = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(text)) {
            json.writeStartObject();
            json.writeNumberField("parlourSave", VERSION);
            json.writeNumberField("seed", journal.seed());
            writeDraws(json, journal.opening());
            json.writeArrayFieldStart("moves");
            for (Entry entry : journal.entries()) {
                json.writeStartObject();
                writeMove(json, entry.move());
                writeDraws(json, entry.draws());
                json.writeEndObject();
            }
            json.writeEndArray();
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /**
     * Reads a journal.
     *
     * @param name what errors call it
     * @throws BadInputException if it is damaged, or a newer Parlour wrote it
     */
    public static Journal read(String text, String name) {
        JournalFormat reader = new JournalFormat(name);
        try {
            return reader.journal(Trees.MAPPER.readTree(text));
        } catch (JsonProcessingException e) {
            throw reader.damaged("it is cut short, or is not JSON");
        }
    }

    private static void writeMove(JsonGenerator json, Move move) throws IOException {
        if (move instanceof Move.Chose chose) {
            json.writeStringField("knot", chose.name().scene());
            json.writeStringField("label", chose.name().label());
            json.writeStringField("choice", chose.name().text());
            if (chose.twins() > 1) {
                json.writeNumberField("twin", chose.twin());
                json.writeNumberField("twins", chose.twins());
            }
            json.writeNumberField("question", chose.question());
            json.writeNumberField("reply", chose.reply());
        } else if (move instanceof Move.Typed typed) {
            json.writeStringField("input", typed.variable());
            json.writeStringField("text", typed.text());
        }
    }

    private static void writeDraws(JsonGenerator json, List<Roll> draws) throws IOException {
        if (!draws.isEmpty()) {
            json.writeArrayFieldStart("draws");
            for (Roll draw : draws) {
                json.writeArray(new int[] {draw.value(), draw.min(), draw.max()}, 0, 3);
            }
            json.writeEndArray();
        }
    }

    private Journal journal(JsonNode save) {
        int version = number(save, "parlourSave");
        if (version > VERSION) {
            throw new BadInputException(name + " was saved by a newer Parlour. Update Parlour to carry on with it.");
        }
        if (version < 1) {
            throw damaged("there is no version " + version);
        }
        long seed = field(save, "seed", node -> node.isInt() || node.isLong()).longValue();
        List<Entry> entries = new ArrayList<>();
        for (JsonNode move : field(save, "moves", JsonNode::isArray)) {
            entries.add(new Entry(move.has("input") ? typed(move) : chose(move), draws(move)));
        }
        return new Journal(seed, draws(save), List.copyOf(entries));
    }

    private Move typed(JsonNode move) {
        return new Move.Typed(text(move, "input"), move.path("text").isNull() ? null : text(move, "text"));
    }

    private Move chose(JsonNode move) {
        boolean hasTwins = move.has("twin") || move.has("twins");
        int twin = hasTwins ? number(move, "twin") : 1;
        int twins = hasTwins ? number(move, "twins") : 1;
        if (twin < 1 || twin > twins) {
            throw damaged("there is no twin " + twin + " of " + twins);
        }
        ChoiceName choice = new ChoiceName(text(move, "knot"), text(move, "label"), text(move, "choice"));
        return new Move.Chose(choice, twin, twins, number(move, "question"), number(move, "reply"));
    }

    private List<Roll> draws(JsonNode owner) {
        if (!owner.has("draws")) {
            return List.of();
        }
        List<Roll> draws = new ArrayList<>();
        for (JsonNode draw : field(owner, "draws", JsonNode::isArray)) {
            Roll roll = new Roll(
                    draw.path(0).intValue(),
                    draw.path(1).intValue(),
                    draw.path(2).intValue());
            boolean whole =
                    draw.path(0).isInt() && draw.path(1).isInt() && draw.path(2).isInt();
            if (!whole || roll.value() < roll.min() || roll.value() > roll.max()) {
                throw damaged("one of its random draws is impossible");
            }
            draws.add(roll);
        }
        return List.copyOf(draws);
    }

    private int number(JsonNode owner, String field) {
        return field(owner, field, JsonNode::isInt).intValue();
    }

    private String text(JsonNode owner, String field) {
        return field(owner, field, JsonNode::isTextual).textValue();
    }

    private JsonNode field(JsonNode owner, String field, Predicate<JsonNode> isSound) {
        JsonNode value = owner.path(field);
        if (!isSound.test(value)) {
            throw damaged("\"" + field + "\" is missing or wrong");
        }
        return value;
    }

    private BadInputException damaged(String why) {
        return new BadInputException(name + " is damaged: " + why + ".");
    }
}
