package parlour.story.play;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import parlour.story.markup.Picture;
import parlour.text.Message;

/**
 * What the tags at the top of a story say about it. Text that the story does not give is empty.
 *
 * @param pace the wait between lines
 * @param farewell said when the player will not play again
 * @param language the tag of the language that it is written in, such as {@code es} or {@code en-GB}
 * @param blurb a sentence or two for the shelf
 * @param age whom it suits, as its author put it: {@code 6}, {@code 8+} or {@code 8-12}
 * @param prefersTerminal whether it opens as a terminal where there is a keyboard
 */
public record Cover(
        String title,
        String author,
        List<String> tags,
        Duration pace,
        Message farewell,
        String language,
        String blurb,
        String age,
        Optional<Picture> picture,
        Theme theme,
        boolean prefersTerminal) {
    /** The longest wait between two lines, in seconds. */
    public static final int SLOWEST_PACE = 60;

    private static final Pattern SECONDS = Pattern.compile("\\d{1,9}([.,]\\d{1,9})?|[.,]\\d{1,9}");
    private static final Pattern AGES = Pattern.compile("(\\d{1,2})(?: *(?:-|–|to|a) *(\\d{1,2}))?(?!\\d)");

    /** The colours that a story asks for. */
    public enum Theme {
        READERS,
        LIGHT,
        DARK;

        static Theme of(String value) {
            return switch (value.toLowerCase(Locale.ROOT)) {
                case "dark" -> DARK;
                case "light", "white" -> LIGHT;
                default -> READERS;
            };
        }
    }

    /** Reads a story's top tags. */
    public static Cover of(List<String> topTags) {
        return new Cover(
                StoryTag.TITLE.first(topTags).orElse(""),
                StoryTag.AUTHOR.first(topTags).orElse(""),
                StoryTag.TAGS.all(topTags).stream()
                        .flatMap(list -> Arrays.stream(list.split("[,;]")))
                        .map(String::strip)
                        .filter(tag -> !tag.isEmpty())
                        .distinct()
                        .toList(),
                StoryTag.PACE.first(topTags).map(Cover::pace).orElse(Duration.ZERO),
                StoryTag.FAREWELL.first(topTags).map(Message::verbatim).orElse(Message.of("play.farewell")),
                StoryTag.LANGUAGE.first(topTags).map(Cover::language).orElse(""),
                String.join(" ", StoryTag.BLURB.all(topTags)).strip(),
                StoryTag.AGE.first(topTags).orElse(""),
                Cues.pictures(StoryTag.COVER, topTags).stream().findFirst(),
                Theme.of(StoryTag.THEME.first(topTags).orElse("")),
                StoryTag.LOOK.first(topTags).orElse("").equalsIgnoreCase("terminal"));
    }

    /** The title or, for a story with none, one made from its name: {@code dark-cave} gives "Dark Cave". */
    public String titleOr(String name) {
        if (!title.isEmpty()) {
            return title;
        }
        char[] letters = name.replaceAll("[-_]+", " ").strip().toCharArray();
        for (int at = 0; at < letters.length; at++) {
            if (at == 0 || letters[at - 1] == ' ') {
                letters[at] = Character.toUpperCase(letters[at]);
            }
        }
        return new String(letters);
    }

    /** The age in words, such as "Ages 8 to 12", if the story gives one. */
    public Optional<Message> ages() {
        Matcher range = AGES.matcher(age);
        if (!range.lookingAt()) {
            return age.isEmpty() ? Optional.empty() : Optional.of(Message.verbatim(age));
        }
        return Optional.of(
                range.group(2) == null
                        ? Message.of("play.ages-from", range.group(1))
                        : Message.of("play.ages", range.group(1), range.group(2)));
    }

    // A story written for another player may use the tag in its own way, as in "pace: slow". That is no error.
    private static Duration pace(String value) {
        Matcher number = SECONDS.matcher(value);
        double seconds = number.lookingAt() ? Double.parseDouble(number.group().replace(',', '.')) : 0;
        return Duration.ofMillis(Math.round(Math.min(seconds, SLOWEST_PACE) * 1000));
    }

    private static String language(String value) {
        String tag = value.replace('_', '-');
        if (tag.matches("[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8}){0,3}")) {
            int end = tag.contains("-") ? tag.indexOf('-') : tag.length();
            return tag.substring(0, end).toLowerCase(Locale.ROOT) + tag.substring(end);
        }
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "english" -> "en";
            case "spanish", "español", "espanol" -> "es";
            case "french", "français" -> "fr";
            case "german", "deutsch" -> "de";
            default -> "";
        };
    }
}
