package parlour.story.play;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * What an {@code ending} tag says about the place where a story stops.
 *
 * @param name empty when the author gave none
 */
public record Ending(Kind kind, String name) {
    /** How a story ends when no tag says otherwise. */
    public static final Ending UNNAMED = new Ending(Kind.NEITHER, "");

    /** Whether the player has won. */
    public enum Kind {
        WIN("YOU WIN"),
        LOSE("GAME OVER"),
        NEITHER("THE END");

        private final String banner;

        Kind(String banner) {
            this.banner = banner;
        }

        /** The words that announce it. */
        public String banner() {
            return banner;
        }
    }

    /** The ending that the last {@code ending} tag among these names. */
    public static Optional<Ending> in(List<String> tags) {
        return Tag.ENDING.all(tags).stream().reduce((earlier, later) -> later).map(Ending::parse);
    }

    private static Ending parse(String value) {
        String[] words = value.split("\\s+", 2);
        String rest = words.length > 1 ? words[1] : "";
        return switch (words[0].toLowerCase(Locale.ROOT)) {
            case "win" -> new Ending(Kind.WIN, rest);
            case "lose" -> new Ending(Kind.LOSE, rest);
            default -> new Ending(Kind.NEITHER, value);
        };
    }

    /** The line that closes a game, such as {@code YOU WIN: Home for Tea}. */
    public String announcement() {
        return name.isEmpty() ? kind.banner() : kind.banner() + ": " + name;
    }
}
