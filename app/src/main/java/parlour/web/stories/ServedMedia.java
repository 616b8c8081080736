package parlour.web.stories;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Collectors;
import parlour.library.ShelvedStory;
import parlour.story.files.FileNames;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.story.view.MediaAddresses;
import parlour.text.Message;
import parlour.text.NotFoundException;
import parlour.web.Links;
import parlour.web.Visit;

/** The pictures and sounds in a library story's folder. Nothing else there is ever served. */
public final class ServedMedia {
    private ServedMedia() {}

    /** The addresses of those that a story has. */
    public static MediaAddresses of(ShelvedStory.Playable story) {
        return MediaAddresses.of(
                story.files(), file -> address(story.name(), file.isPicture() ? "images" : "sounds", file.name()));
    }

    /** Where they would be for a story that is known only by its name, which may be empty. */
    public static MediaAddresses ofStoryCalled(String name) {
        return name.isEmpty()
                ? MediaAddresses.NONE
                : new MediaAddresses(path -> guess(name, "images", path), path -> guess(name, "sounds", path));
    }

    /** Responds with a picture or a sound, which a whole class may be fetching at once. */
    public static void send(MediaFile file, Visit visit) {
        send(file.type(), file.open(), file.size(), visit);
    }

    /** Responds with a picture or a sound of a media type. */
    public static void send(String type, byte[] bytes, Visit visit) {
        send(type, new ByteArrayInputStream(bytes), bytes.length, visit);
    }

    private static void send(String type, InputStream content, long size, Visit visit) {
        if (type.startsWith("image/")) {
            // Opened on its own, an SVG is a page, and must not be one that can act as Parlour.
            visit.context().header("Content-Security-Policy", "sandbox; default-src 'none'; style-src 'unsafe-inline'");
            visit.context().res().setContentLengthLong(size);
            visit.send(type, out -> {
                try (content) {
                    content.transferTo(out);
                }
            });
        } else {
            // Safari plays only a sound that it can ask for in parts.
            visit.context().writeSeekableStream(content, type, size);
        }
    }

    static void sendPicture(StoryFiles story, Visit visit) {
        MediaFile file = story.findMedia(visit.path("path"))
                .filter(MediaFile::isPicture)
                .orElseThrow(() -> new NotFoundException(Message.of("stories.no-picture")));
        send(file, visit);
    }

    static void sendSound(StoryFiles story, Visit visit) {
        MediaFile file = story.findMedia(visit.path("path"))
                .filter(found -> !found.isPicture())
                .orElseThrow(() -> new NotFoundException(Message.of("stories.no-sound")));
        send(file, visit);
    }

    private static Optional<String> guess(String story, String kind, String path) {
        return path.isEmpty() || StoryFiles.isWebAddress(path) || path.contains("..")
                ? Optional.empty()
                : Optional.of(address(story, kind, FileNames.normalise(path)));
    }

    private static String address(String story, String kind, String file) {
        return "/stories/" + Links.segment(story) + "/" + kind + "/"
                + Arrays.stream(file.split("/")).map(Links::segment).collect(Collectors.joining("/"));
    }
}
