package parlour.story.outline;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import parlour.story.syntax.SourceSpan;

/**
 * A tag.
 *
 * @param readings each wording that its conditions and sequences can give it, up to {@link #MOST_READINGS}. A printed
 *     variable shows as {@code {name}}, and any other value as <code>{…}</code>.
 * @param isFixed whether it has no logic in it, and so has one reading, which is exact
 * @param span from its {@code #}
 */
public record WrittenTag(List<String> readings, boolean isFixed, SourceSpan span) {
    /** The most wordings that are kept of one tag. */
    public static final int MOST_READINGS = 32;

    private static final Set<String> MEDIA = Set.of("image", "background", "cover", "audio", "audioloop");

    /** Its first reading. */
    public String text() {
        return readings.get(0);
    }

    /** What comes before its colon, in lower case; all of it if it has none. */
    public String name() {
        int colon = text().indexOf(':');
        return (colon < 0 ? text() : text().substring(0, colon)).strip().toLowerCase(Locale.ROOT);
    }

    /** What follows the colon in its first reading. */
    public String value() {
        return valueOf(text());
    }

    /** What follows the colon in each reading. */
    public List<String> values() {
        return readings.stream().map(WrittenTag::valueOf).toList();
    }

    /** Whether it names a picture or a sound, rather than stopping one. */
    public boolean isMedia() {
        return MEDIA.contains(name())
                && values().stream().anyMatch(value -> !value.isEmpty() && !value.equalsIgnoreCase("none"));
    }

    /** How a printed value shows in a reading. */
    public static String printed(String variable) {
        return "{" + (variable.isEmpty() ? "…" : variable) + "}";
    }

    private static String valueOf(String reading) {
        return reading.indexOf(':') < 0
                ? ""
                : reading.substring(reading.indexOf(':') + 1).strip();
    }
}
