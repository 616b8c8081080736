package parlour.twine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import parlour.story.files.FileNames;
import parlour.story.files.MediaFile;
import parlour.text.BadInputException;
import parlour.twine.format.StoryParser;
import parlour.twine.ink.InkStory;
import parlour.twine.model.ParsedStory;
import parlour.twine.read.TwineFile;
import parlour.twine.read.TwinePassage;
import parlour.twine.read.TwineStory;

/** The way in to the importer. */
public final class Twine {
    /** The extensions of Twine's files, as a pattern. */
    public static final String EXTENSIONS = "html|htm|twee|tw|tw2|tws";

    private Twine() {}

    /** Whether a file is named as Twine's are. */
    public static boolean isNamed(String file) {
        return FileNames.extension(file).matches(EXTENSIONS);
    }

    /**
     * Translates each story in a published page, an archive or a Twee file.
     *
     * @param beside finds a picture or a sound by its path from that file
     * @throws BadInputException if it holds none that can be read
     */
    public static List<ImportedStory> read(TwineFile file, Function<String, Optional<MediaFile>> beside) {
        return file.stories().stream()
                .map(story -> translate(file, story, beside))
                .toList();
    }

    private static ImportedStory translate(
            TwineFile file, TwineStory story, Function<String, Optional<MediaFile>> beside) {
        Map<String, MediaFile> inside = new HashMap<>(file.media());
        List<TwinePassage> passages = new ArrayList<>();
        for (TwinePassage passage : story.passages()) {
            MediaFile held = passage.isMedia() ? file.media().get(passage.text().strip()) : null;
            if (held == null) {
                passages.add(passage);
            } else {
                inside.put(passage.name(), held);
            }
        }
        ParsedStory parsed = StoryParser.parse(file.name(), story.with(passages));
        return new ImportedStory(
                story.title().isBlank()
                        ? FileNames.stem(file.name())
                        : story.title().strip(),
                (int) passages.stream().filter(passage -> !passage.isCode()).count(),
                new InkStory(
                        parsed,
                        address -> Optional.ofNullable(inside.get(address)).or(() -> beside.apply(address))));
    }
}
