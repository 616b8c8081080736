package parlour.web.stories;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import parlour.library.StoryEntry;
import parlour.story.files.MediaFile;
import parlour.text.NotFoundException;
import parlour.web.Links;
import parlour.web.Visit;

/** The pictures in a story's folder. Nothing else there is ever served. */
public record Pictures(StoryEntry story) {
    /** The address of the picture that an {@code IMAGE} tag names, if the story has it. */
    public Optional<String> address(String path) {
        return find(path)
                .map(file -> StoryRoutes.addressOf(story) + "/images/"
                        + Arrays.stream(file.name().split("/"))
                                .map(Links::segment)
                                .collect(Collectors.joining("/")));
    }

    /** What a screen reader says for a picture: {@code art/old-map.png} is "old map". */
    public static String description(String path) {
        return path.replaceAll("^.*[/\\\\]|\\.[^.]*$", "").replaceAll("[-_]+", " ");
    }

    void send(String path, Visit visit) {
        MediaFile file = find(path).orElseThrow(() -> new NotFoundException("This story has no such picture."));
        // Opened on its own, an SVG is a page, and must not be one that can act as Parlour.
        visit.context().header("Content-Security-Policy", "sandbox; default-src 'none'; style-src 'unsafe-inline'");
        visit.send(file.type(), file.bytes());
    }

    private Optional<MediaFile> find(String path) {
        return story.files().flatMap(files -> files.findMedia(path)).filter(MediaFile::isPicture);
    }
}
