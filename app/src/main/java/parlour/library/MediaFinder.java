package parlour.library;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.story.Ink;
import parlour.story.files.FileNames;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.story.outline.WrittenTag;
import parlour.text.TextFiles;

/**
 * Finds the pictures and sounds that a story names, in its folder and below. The folder may be Downloads, so the search
 * is bounded, and nothing that the story does not name is taken.
 */
final class MediaFinder {
    private static final int LARGEST = 64 << 20;
    private static final int MOST_LISTED = 20_000;
    private static final int DEEPEST = 6;

    private static final Pattern IN_MARKUP =
            Pattern.compile("(?i)<img\\b[^<>]{0,500}?\\bsrc\\s*=\\s*\\\\?[\"']?([^\"'<>\\\\]{1,500})");

    private MediaFinder() {}

    static List<MediaFile> find(Path folder, StoryFiles story) {
        String text = String.join("\n", story.texts().values()).toLowerCase(Locale.ROOT);
        if (Stream.of("image", "audio", "background", "cover", "<img").noneMatch(text::contains)) {
            return List.of();
        }
        List<WrittenTag> tags = Ink.outline(story).media();
        if (tags.isEmpty() && !text.contains("<img")) {
            return List.of();
        }
        StoryFiles near = story.withMedia(under(folder));
        Set<MediaFile> named = new LinkedHashSet<>();
        for (WrittenTag tag : tags) {
            for (String value : tag.values()) {
                near.findMedia(value).ifPresent(named::add);
                if (!tag.isFixed() && value.contains("{")) {
                    near.media().values().stream()
                            .filter(file -> mayBe(value, file, text))
                            .forEach(named::add);
                }
            }
        }
        IN_MARKUP
                .matcher(String.join("\n", story.texts().values()))
                .results()
                .forEach(found -> near.findMedia(found.group(1)).ifPresent(named::add));
        return List.copyOf(named);
    }

    /** A name that is worked out in play may be that of any file which fits its fixed parts and is spelt in the story. */
    private static boolean mayBe(String value, MediaFile file, String text) {
        String name = file.name().toLowerCase(Locale.ROOT);
        String start =
                FileNames.fromAddress(value.substring(0, value.indexOf('{'))).toLowerCase(Locale.ROOT);
        String end = value.substring(value.lastIndexOf('}') + 1).toLowerCase(Locale.ROOT);
        return name.startsWith(start)
                && name.endsWith(end)
                && (!start.isEmpty() || text.contains(FileNames.stem(name).replaceFirst("\\d+$", "")));
    }

    /** Nearer files first, so that a crowded folder further down cannot use up the search. */
    static List<MediaFile> under(Path folder) {
        List<MediaFile> found = new ArrayList<>();
        Deque<Path> waiting = new ArrayDeque<>(List.of(folder));
        for (int listed = 0; !waiting.isEmpty() && listed < MOST_LISTED; ) {
            for (Path path : list(waiting.remove())) {
                listed++;
                if (MediaFile.isMedia(String.valueOf(path.getFileName()))) {
                    media(folder, path).ifPresent(found::add);
                } else if (path.getNameCount() - folder.getNameCount() < DEEPEST && Files.isDirectory(path)) {
                    waiting.add(path);
                }
            }
        }
        return found;
    }

    private static List<Path> list(Path folder) {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.limit(MOST_LISTED)
                    .filter(path -> !String.valueOf(path.getFileName()).startsWith("."))
                    .sorted()
                    .toList();
        } catch (IOException e) {
            return List.of();
        }
    }

    private static InputStream open(Path file) {
        try {
            return Files.newInputStream(file);
        } catch (IOException e) {
            throw TextFiles.cannotRead(file.toString(), e);
        }
    }

    /** A link that leads out of the folder, or to something that is no picture, is not followed. */
    private static Optional<MediaFile> media(Path folder, Path path) {
        try {
            Path real = path.toRealPath();
            if (!real.startsWith(folder.toRealPath())
                    || !Files.isRegularFile(real)
                    || !MediaFile.isMedia(String.valueOf(real.getFileName()))) {
                return Optional.empty();
            }
            // macOS may keep "é" in a file's name as two characters, where the story has one.
            String name = Normalizer.normalize(
                    FileNames.normalise(folder.relativize(path).toString()), Normalizer.Form.NFC);
            return Optional.of(
                    new MediaFile(name, Files.size(real), () -> TextFiles.readBytes(real, LARGEST), () -> open(real)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
