package parlour.games;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import parlour.text.BadInputException;
import parlour.text.Position;

/** Tags that a user has declared to be the same, in lines such as {@code RPG = Role-playing, Rollenspiel}. */
public final class Aliases {
    /** Leaves every tag as it is. */
    public static final Aliases NONE = new Aliases(Map.of());

    private final Map<String, Tag> byKey;

    private Aliases(Map<String, Tag> byKey) {
        this.byKey = byKey;
    }

    /** Reads the text of the alias file called {@code file}. */
    public static Aliases parse(String text, String file) {
        Map<String, Tag> byKey = new HashMap<>();
        List<String> lines = text.lines().map(Folding::tidy).toList();
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            Position place = new Position(file, i + 1);
            String[] sides = line.split("=", 2);
            if (sides.length < 2 || Tag.keyOf(sides[0]).isEmpty()) {
                throw new BadInputException(
                        place + ": write a tag, then =, then its other names, like this: RPG = Role-playing, JRPG");
            }
            Tag tag = new Tag(Tag.keyOf(sides[0]), sides[0].strip());
            declare(byKey, tag.label(), tag, place);
            for (String other : sides[1].split(sides[1].contains(";") ? ";" : ",", -1)) {
                declare(byKey, other.strip(), tag, place);
            }
        }
        return new Aliases(byKey);
    }

    private static void declare(Map<String, Tag> byKey, String spelling, Tag tag, Position place) {
        String key = Tag.keyOf(spelling);
        Tag earlier = key.isEmpty() ? null : byKey.putIfAbsent(key, tag);
        if (earlier != null && !earlier.key().equals(tag.key())) {
            throw new BadInputException(place + ": \"" + spelling + "\" already stands for \"" + earlier.label()
                    + "\". Put all the names of one tag on one line.");
        }
    }

    /** The key of the tag that a spelling stands for. */
    String keyOf(String spelling) {
        String key = Tag.keyOf(spelling);
        Tag tag = byKey.get(key);
        return tag == null ? key : tag.key();
    }

    /** The tag that another stands for, under the label that the user chose. */
    Tag of(Tag tag) {
        return byKey.getOrDefault(tag.key(), tag);
    }

    boolean isEmpty() {
        return byKey.isEmpty();
    }

    /** The label that the user chose for a tag, if they chose one. */
    Optional<String> labelOf(String key) {
        return Optional.ofNullable(byKey.get(key)).map(Tag::label);
    }
}
