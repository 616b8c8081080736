package parlour.twine;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import parlour.story.files.FileNames;
import parlour.story.files.MediaFile;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.twine.format.StoryParser;
import parlour.twine.ink.InkStory;
import parlour.twine.read.StoryPage;
import parlour.twine.read.Twee;
import parlour.twine.read.TwineStory;

/** The way in to the importer. */
public final class Twine {
    /** The largest file, in bytes. A published story may hold its pictures. */
    public static final int LIMIT = 64 << 20;

    /** The extensions of Twine's files, as a pattern. */
    public static final String EXTENSIONS = "html|htm|twee|tw|tw2|tws";

    private Twine() {}

    /** Whether a file is named as Twine's are. */
    public static boolean isNamed(String file) {
        return FileNames.extension(file).matches(EXTENSIONS);
    }

    /** Whether a file is Twine's. Of web pages, only those with a story of Twine 1 or 2 in them are. */
    public static boolean recognises(String file, String text) {
        return isNamed(file) && (!isPage(file) || text.contains("<tw-storydata") || text.contains("tiddler="));
    }

    /** Whether a file is named as a web page is. */
    public static boolean isPage(String file) {
        return FileNames.extension(file).startsWith("htm");
    }

    /**
     * Translates each story in a published page, an archive or a Twee file.
     *
     * @param beside finds a picture or a sound by its path from that file
     * @throws BadInputException if it holds none that can be read
     */
    public static List<ImportedStory> read(String file, String text, Function<String, Optional<MediaFile>> beside) {
        if (FileNames.extension(file).equals("tws")) {
            throw new BadInputException(Message.of("twine.one", file));
        }
        boolean isPage = isPage(file) || text.stripLeading().startsWith("<");
        List<TwineStory> stories = isPage ? StoryPage.read(file, text) : List.of(Twee.read(file, text));
        return stories.stream()
                .map(story -> new ImportedStory(
                        story.title().isBlank()
                                ? FileNames.stem(file)
                                : story.title().strip(),
                        (int) story.passages().stream()
                                .filter(passage -> !passage.isCode())
                                .count(),
                        new InkStory(StoryParser.parse(file, story), beside)))
                .toList();
    }
}
