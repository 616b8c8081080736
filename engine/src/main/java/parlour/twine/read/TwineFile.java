package parlour.twine.read;

import java.util.List;
import java.util.Map;
import parlour.story.files.FileNames;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.TooLargeException;

/**
 * A published page, an archive or a Twee file.
 *
 * @param media the pictures and sounds that were inside it, by the names that its text now has for them
 */
public record TwineFile(String name, String text, Map<String, MediaFile> media) {
    /** The largest file, in bytes. A published story may hold its pictures. */
    public static final int LIMIT = 64 << 20;

    /** The most passages in one story. */
    static final int MOST_PASSAGES = 20_000;

    /** These, far more than words, are what translating takes time and memory for. */
    private static final int MOST_LINKS_AND_MACROS = 100_000;

    /** Opens a file; a {@link BadInputException} if it is not text, or is past a limit. */
    public static TwineFile open(String name, byte[] bytes) {
        if (FileNames.extension(name).equals("tws")) {
            throw new BadInputException(Message.of("twine.one", name));
        } else if (bytes.length > LIMIT) {
            throw TooLargeException.over(name, LIMIT);
        }
        EmbeddedMedia.Parted parted = EmbeddedMedia.takeFrom(name, bytes, StoryFiles.LIMIT);
        return new TwineFile(name, parted.text(), parted.media());
    }

    /** Whether a file is named as a web page is. */
    public static boolean isPage(String name) {
        return FileNames.extension(name).startsWith("htm");
    }

    /** Whether it is a web page with no story of Twine 1 or 2 in it. */
    public boolean isOtherPage() {
        return isPage(name) && !text.contains("<tw-storydata") && !text.contains("tiddler=");
    }

    /** Its stories; a {@link BadInputException} if it has none. */
    public List<TwineStory> stories() {
        List<TwineStory> stories = isPage(name) || text.stripLeading().startsWith("<")
                ? StoryPage.read(name, text)
                : List.of(Twee.read(name, text));
        long marks = stories.stream()
                .flatMap(story -> story.passages().stream())
                .mapToLong(TwinePassage::linksAndMacros)
                .sum();
        if (marks > MOST_LINKS_AND_MACROS) {
            throw new TooLargeException(Message.of("twine.tooBusy", name, MOST_LINKS_AND_MACROS));
        }
        return stories;
    }

    static TooLargeException tooManyPassages(String name) {
        return new TooLargeException(Message.of("twine.tooMany", name, MOST_PASSAGES));
    }
}
