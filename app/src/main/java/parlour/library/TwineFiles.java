package parlour.library;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import parlour.story.files.StoryFiles;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.TextFiles;
import parlour.twine.ImportedStory;
import parlour.twine.Twine;
import parlour.twine.read.TwineFile;

/** Reads Twine files from disk, with the pictures and sounds beside them. */
public final class TwineFiles {
    private TwineFiles() {}

    /** Whether a file is named as Twine's are. */
    public static boolean isNamed(Path file) {
        return Twine.isNamed(String.valueOf(file.getFileName()));
    }

    /** Every story in a file; a {@link BadInputException} if it has none. */
    public static List<ImportedStory> readAll(Path file) {
        String name = String.valueOf(file.getFileName());
        Path folder = Objects.requireNonNull(file.toAbsolutePath().normalize().getParent());
        TwineFile opened = TwineFile.open(name, TextFiles.readBytes(file, TwineFile.LIMIT));
        List<StoryFiles> near = new ArrayList<>();
        return Twine.read(opened, address -> {
            if (near.isEmpty()) {
                near.add(StoryFiles.of(name, "").withMedia(MediaFinder.under(folder)));
            }
            return near.get(0).findMedia(address);
        });
    }

    /** The one story in a file; a {@link BadInputException} if it has none, or several. */
    public static ImportedStory read(Path file) {
        List<ImportedStory> stories = readAll(file);
        if (stories.size() > 1) {
            throw new BadInputException(
                    Message.of("twine.several", String.valueOf(file.getFileName()), stories.size()));
        }
        return stories.get(0);
    }
}
