package parlour.story.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import parlour.story.play.Journal.Entry;
import parlour.story.play.Journal.Roll;
import parlour.story.run.ChoiceName;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.MalformedJsonException;
import parlour.text.Message;

/** A journal as versioned JSON: the stored form of every saved game. docs/reference/formats.md describes it. */
public final class JournalFormat {
    private static final int VERSION = 1;

    private final Message name;

    private JournalFormat(Message name) {
        this.name = name;
    }

    /** The journal as one line of JSON. */
    public static String write(Journal journal) {
        return Json.write(written(journal));
    }

    /**
     * Reads a journal.
     *
     * @param name what errors call it
     * @throws BadInputException if it is damaged, or a newer Parlour wrote it
     */
    public static Journal read(String text, String name) {
        return read(text, Message.verbatim(name));
    }

    /** As {@link #read(String, String)}, where a pupil may see the error. */
    public static Journal read(String text, Message name) {
        JournalFormat reader = new JournalFormat(name);
        try {
            return reader.journal(Json.parse(text));
        } catch (MalformedJsonException e) {
            throw reader.damaged(Message.of("play.save.not-json"));
        }
    }

    static Map<String, @Nullable Object> written(Journal journal) {
        Map<String, @Nullable Object> save = Json.object("parlourSave", VERSION, "seed", journal.seed());
        putDraws(save, journal.opening());
        save.put("moves", journal.entries().stream().map(JournalFormat::written).toList());
        if (journal.abandoned() != null) {
            save.put("abandoned", written(journal.abandoned()));
        }
        return save;
    }

    private static Map<String, @Nullable Object> written(Entry entry) {
        Map<String, @Nullable Object> json = Json.object();
        if (entry.move() instanceof Move.Chose chose) {
            json.put("knot", chose.name().scene());
            json.put("label", chose.name().label());
            json.put("choice", chose.name().text());
            if (chose.twins() > 1) {
                json.put("twin", chose.twin());
                json.put("twins", chose.twins());
            }
            json.put("question", chose.question());
            json.put("reply", chose.reply());
        } else if (entry.move() instanceof Move.Typed typed) {
            json.put("input", typed.variable());
            json.put("text", typed.text());
        }
        putDraws(json, entry.draws());
        return json;
    }

    private static void putDraws(Map<String, @Nullable Object> json, List<Roll> draws) {
        if (!draws.isEmpty()) {
            json.put(
                    "draws",
                    draws.stream()
                            .map(draw -> List.of(draw.value(), draw.min(), draw.max()))
                            .toList());
        }
    }

    private Journal journal(Json save) {
        int version = number(save, "parlourSave");
        if (version > VERSION) {
            throw new BadInputException(Message.of("play.save.newer", name));
        }
        if (version < 1) {
            throw damaged(Message.of("play.save.no-version", version));
        }
        long seed = field(save, "seed", Json::isLong).longValue();
        List<Entry> entries = new ArrayList<>();
        for (Json move : field(save, "moves", Json::isList).items()) {
            entries.add(new Entry(move.has("input") ? typed(move) : chose(move), draws(move)));
        }
        Journal abandoned =
                save.has("abandoned") ? journal(save.get("abandoned")).alone() : null;
        return new Journal(seed, draws(save), List.copyOf(entries), abandoned);
    }

    private Move typed(Json move) {
        return new Move.Typed(text(move, "input"), move.get("text").isNull() ? null : text(move, "text"));
    }

    private Move chose(Json move) {
        boolean hasTwins = move.has("twin") || move.has("twins");
        int twin = hasTwins ? number(move, "twin") : 1;
        int twins = hasTwins ? number(move, "twins") : 1;
        if (twin < 1 || twin > twins) {
            throw damaged(Message.of("play.save.no-twin", twin, twins));
        }
        ChoiceName choice = new ChoiceName(text(move, "knot"), text(move, "label"), text(move, "choice"));
        return new Move.Chose(choice, twin, twins, number(move, "question"), number(move, "reply"));
    }

    private List<Roll> draws(Json owner) {
        if (!owner.has("draws")) {
            return List.of();
        }
        List<Roll> draws = new ArrayList<>();
        for (Json draw : field(owner, "draws", Json::isList).items()) {
            Roll roll = new Roll(
                    draw.get(0).intValue(), draw.get(1).intValue(), draw.get(2).intValue());
            boolean whole =
                    draw.get(0).isInt() && draw.get(1).isInt() && draw.get(2).isInt();
            if (!whole || roll.value() < roll.min() || roll.value() > roll.max()) {
                throw damaged(Message.of("play.save.bad-draw"));
            }
            draws.add(roll);
        }
        return List.copyOf(draws);
    }

    private int number(Json owner, String field) {
        return field(owner, field, Json::isInt).intValue();
    }

    private String text(Json owner, String field) {
        return field(owner, field, Json::isText).text();
    }

    private Json field(Json owner, String field, Predicate<Json> isSound) {
        Json value = owner.get(field);
        if (!isSound.test(value)) {
            throw damaged(Message.of("play.save.bad-field", field));
        }
        return value;
    }

    private BadInputException damaged(Message why) {
        return new BadInputException(Message.of("play.save.damaged", name, why));
    }
}
