package parlour.twine.read;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A passage as its author wrote it. */
public record TwinePassage(String name, List<String> tags, String text) {
    private static final Pattern OPENING = Pattern.compile("\\[\\[|<<(?!/)|\\([\\w-]{1,40}:");

    /** Whether it is JavaScript or CSS, rather than part of the story. */
    public boolean isCode() {
        return tags.contains("script") || tags.contains("stylesheet");
    }

    /** Whether it only holds a picture or a sound, which other passages ask for by its name. */
    public boolean isMedia() {
        return tags.contains("Twine.image") || tags.contains("Twine.audio");
    }

    /** About how many links and macros it has, in any story format. */
    int linksAndMacros() {
        int count = 0;
        for (Matcher opening = OPENING.matcher(isCode() ? "" : text); opening.find(); ) {
            count++;
        }
        return count;
    }

    /** The tags in a list with spaces between them. */
    static List<String> tags(String list) {
        return list.isBlank() ? List.of() : List.of(list.strip().split("\\s+", -1));
    }
}
