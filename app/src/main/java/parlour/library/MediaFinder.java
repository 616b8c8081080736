package parlour.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.story.files.FileNames;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.text.TextFiles;

/**
 * Finds the pictures and sounds that a story names, in its folder and below. The folder may be Downloads, so the search
 * is bounded, and nothing that the story does not name is taken.
 */
final class MediaFinder {
    private static final int LARGEST = 64 << 20;
    private static final int MOST_LISTED = 20_000;
    private static final int DEEPEST = 6;

    private MediaFinder() {}

    static List<MediaFile> find(Path folder, StoryFiles story) {
        String text = String.join("\n", story.texts().values()).toLowerCase(Locale.ROOT);
        if (Stream.of("image", "audio", "background").noneMatch(text::contains)) {
            return List.of();
        }
        return under(folder).stream()
                .filter(file -> text.contains(FileNames.extension(file.name())))
                .toList();
    }

    /** Nearer files first, so that a crowded folder further down cannot use up the search. */
    private static List<MediaFile> under(Path folder) {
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
            return Optional.of(new MediaFile(name, Files.size(real), () -> TextFiles.readBytes(real, LARGEST)));
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
