package parlour.story.files;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.TooLargeException;

/** What a story may hold when it is written in the workshop, handed in, or kept for a class. */
public final class StoryLimits {
    /** The most text, in bytes. */
    public static final int TEXT_BYTES = 2 << 20;

    /** The most text files. */
    public static final int TEXT_FILES = 100;

    /** The most that its pictures and sounds may come to, in bytes. */
    public static final int MEDIA_BYTES = 12 << 20;

    /** The most pictures and sounds. */
    public static final int MEDIA_FILES = 200;

    /** The size of a form that can carry the largest story, written as JSON and then encoded. */
    public static final int FORM_BYTES = 4 * TEXT_BYTES + MEDIA_BYTES * 3 / 2;

    private StoryLimits() {}

    /**
     * The story itself, if it is within the limits and its names are safe as paths on any system.
     *
     * @throws BadInputException if not
     */
    public static StoryFiles require(StoryFiles story) {
        if (story.texts().size() > TEXT_FILES) {
            throw new TooLargeException(Message.of("files.tooManyTexts", TEXT_FILES));
        } else if (story.media().size() > MEDIA_FILES) {
            throw new TooLargeException(Message.of("files.tooManyMedia", MEDIA_FILES));
        }
        Set<String> names = new HashSet<>();
        Stream.concat(story.texts().keySet().stream(), story.media().keySet().stream())
                .forEach(name -> {
                    if (!FileNames.isPortable(name)) {
                        throw new BadInputException(Message.of("files.badName", name));
                    } else if (!names.add(name.toLowerCase(Locale.ROOT))) {
                        throw twice(name);
                    }
                });
        if (story.textBytes() > TEXT_BYTES) {
            throw tooMuchText();
        } else if (story.mediaBytes() > MEDIA_BYTES) {
            throw tooMuchMedia();
        }
        return story;
    }

    /** The refusal of more than {@link #TEXT_BYTES}. */
    public static TooLargeException tooMuchText() {
        return TooLargeException.over(Message.of("files.theText"), TEXT_BYTES);
    }

    /** The refusal of more than {@link #MEDIA_BYTES}. */
    public static TooLargeException tooMuchMedia() {
        return new TooLargeException(Message.of("files.tooMuchMedia", MEDIA_BYTES >> 20));
    }

    /** The refusal of two files with one name. */
    public static BadInputException twice(String name) {
        return new BadInputException(Message.of("files.twice", name));
    }
}
