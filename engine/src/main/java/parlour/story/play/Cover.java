package parlour.story.play;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the tags at the top of a story say about it.
 *
 * @param title empty when the story has none, as is {@code author}
 * @param pace the wait between lines
 * @param farewell said when the player will not play again
 */
public record Cover(String title, String author, List<String> tags, Duration pace, String farewell) {
    /** The longest wait between two lines, in seconds. */
    public static final int SLOWEST_PACE = 60;

    private static final Pattern INITIAL = Pattern.compile("(?<=^| )\\p{Ll}");
    private static final Pattern SECONDS = Pattern.compile("\\d{1,9}([.,]\\d{1,9})?|[.,]\\d{1,9}");

    /** Reads a story's top tags. */
    public static Cover of(List<String> topTags) {
        return new Cover(
                Tag.TITLE.first(topTags).orElse(""),
                Tag.AUTHOR.first(topTags).orElse(""),
                Tag.TAGS.all(topTags).stream()
                        .flatMap(list -> Arrays.stream(list.split("[,;]")))
                        .map(String::strip)
                        .filter(tag -> !tag.isEmpty())
                        .distinct()
                        .toList(),
                Tag.PACE.first(topTags).map(Cover::pace).orElse(Duration.ZERO),
                Tag.FAREWELL.first(topTags).orElse("Thank you for playing. Goodbye"));
    }

    /** The title or, for a story with none, one made from its name: {@code dark-cave} gives "Dark Cave". */
    public String titleOr(String name) {
        return title.isEmpty()
                ? INITIAL.matcher(name.replaceAll("[-_]+", " ").strip())
                        .replaceAll(letter -> letter.group().toUpperCase(Locale.ROOT))
                : title;
    }

    // A story written for another player may use the tag in its own way, as in "pace: slow". That is no error.
    private static Duration pace(String value) {
        Matcher number = SECONDS.matcher(value);
        double seconds = number.lookingAt() ? Double.parseDouble(number.group().replace(',', '.')) : 0;
        return Duration.ofMillis(Math.round(Math.min(seconds, SLOWEST_PACE) * 1000));
    }
}
