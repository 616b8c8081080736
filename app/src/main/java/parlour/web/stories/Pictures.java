package parlour.web.stories;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import parlour.library.StoryEntry;
import parlour.text.NotFoundException;
import parlour.text.TextFiles;
import parlour.web.Links;
import parlour.web.Visit;

/** The pictures in a story's folder. Nothing else there is ever served. */
public record Pictures(StoryEntry story) {
    private static final int LARGEST = 16 << 20;
    private static final Map<String, String> TYPES = Map.of(
            "png", "image/png",
            "jpg", "image/jpeg",
            "jpeg", "image/jpeg",
            "gif", "image/gif",
            "webp", "image/webp",
            "avif", "image/avif",
            "svg", "image/svg+xml");

    /** The address of the picture that an {@code IMAGE} tag names, if the story has it. */
    public Optional<String> address(String path) {
        return find(path)
                .map(file -> StoryRoutes.addressOf(story) + "/images/"
                        + Arrays.stream(path.split("[/\\\\]+"))
                                .map(Links::segment)
                                .collect(Collectors.joining("/")));
    }

    /** What a screen reader says for a picture: {@code art/old-map.png} is "old map". */
    public static String description(String path) {
        return path.replaceAll("^.*[/\\\\]|\\.[^.]*$", "").replaceAll("[-_]+", " ");
    }

    void send(String path, Visit visit) {
        Path file = find(path).orElseThrow(() -> new NotFoundException("This story has no such picture."));
        // Opened on its own, an SVG is a page, and must not be one that can act as Parlour.
        visit.context().header("Content-Security-Policy", "sandbox; default-src 'none'; style-src 'unsafe-inline'");
        visit.send(type(file).orElseThrow(), TextFiles.readBytes(file, LARGEST));
    }

    private Optional<Path> find(String path) {
        return story.fileWithin(path).filter(file -> type(file).isPresent());
    }

    private static Optional<String> type(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return Optional.ofNullable(TYPES.get(name.substring(name.lastIndexOf('.') + 1)));
    }
}
