package parlour.story.view;

import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.story.play.Ambience;

/** Where a page finds a picture or a sound, given its name as the story wrote it. */
public record MediaAddresses(Function<String, Optional<String>> pictures, Function<String, Optional<String>> sounds) {
    /** For a page that has none of the story's files. */
    public static final MediaAddresses NONE = new MediaAddresses(name -> Optional.empty(), name -> Optional.empty());

    /** A story's own files, and pictures that it holds as {@code data:} addresses. */
    public static MediaAddresses of(StoryFiles files, Function<MediaFile, String> address) {
        return new MediaAddresses(
                name -> StoryFiles.isEmbeddedPicture(name)
                        ? Optional.of(name)
                        : files.findMedia(name).filter(MediaFile::isPicture).map(address),
                name -> files.findMedia(name).filter(file -> !file.isPicture()).map(address));
    }

    /** These and pictures on the web, which only an export may show. */
    public MediaAddresses withWebPictures() {
        return new MediaAddresses(name -> isOnTheWeb(name) ? Optional.of(name) : pictures.apply(name), sounds);
    }

    /** The address of the picture behind the story, or empty. */
    public String background(Ambience ambience) {
        return ambience.background().isEmpty()
                ? ""
                : pictures.apply(ambience.background()).orElse("");
    }

    /** The address of the sound that repeats, or empty. */
    public String loop(Ambience ambience) {
        return ambience.loop().isEmpty() ? "" : sounds.apply(ambience.loop()).orElse("");
    }

    /** Whether a name is the whole address of something on another host. */
    public static boolean isOnTheWeb(String name) {
        return startsWith(name, "https://") || startsWith(name, "http://");
    }

    private static boolean startsWith(String name, String start) {
        return name.toLowerCase(Locale.ROOT).startsWith(start);
    }
}
