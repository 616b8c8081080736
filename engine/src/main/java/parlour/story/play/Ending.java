package parlour.story.play;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import parlour.story.run.Line;
import parlour.text.Message;
import parlour.text.Printable;

/**
 * What an {@code ending} tag says about the place where a story stops.
 *
 * @param name empty when the author gave none
 */
public record Ending(Kind kind, String name) {
    /** How a story ends when no tag says otherwise. */
    public static final Ending UNNAMED = new Ending(Kind.NEITHER, "");

    private static final int LONGEST_NAME = 100;

    /** Makes the name one short, printable line. */
    public Ending {
        name = Printable.shortened(Printable.of(name.replace('\n', ' ')), LONGEST_NAME);
    }

    /** Whether the player has won. */
    public enum Kind {
        WIN,
        LOSE,
        NEITHER;

        /** The words that announce it. */
        public Message banner() {
            return Message.of("play.banner." + name().toLowerCase(Locale.ROOT));
        }
    }

    /** The ending that the last {@code ending} tag among these names. */
    public static Optional<Ending> in(List<String> tags) {
        return StoryTag.ENDING.all(tags).stream()
                .reduce((earlier, later) -> later)
                .map(Ending::parse);
    }

    /** The ending that the last {@code ending} tag in a turn's lines names, or else {@link #UNNAMED}. */
    public static Ending of(List<Line> lines) {
        return in(lines.stream().flatMap(line -> line.tags().stream()).toList()).orElse(UNNAMED);
    }

    /** The ending that the value of an {@code ending} tag names. */
    public static Ending parse(String value) {
        String[] words = value.split("\\s+", 2);
        String rest = words.length > 1 ? words[1] : "";
        return switch (words[0].toLowerCase(Locale.ROOT)) {
            case "win" -> new Ending(Kind.WIN, rest);
            case "lose" -> new Ending(Kind.LOSE, rest);
            default -> new Ending(Kind.NEITHER, value);
        };
    }

    /** The line that closes a game, such as {@code YOU WIN: Home for Tea}. */
    public Message closingLine() {
        return name.isEmpty() ? kind.banner() : Message.of("play.named-ending", kind.banner(), name);
    }

    /** The closing line in English. */
    public String announcement() {
        return closingLine().toString();
    }
}
