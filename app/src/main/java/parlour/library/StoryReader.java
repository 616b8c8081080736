package parlour.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.story.Ink;
import parlour.story.files.FileNames;
import parlour.story.files.StoryFiles;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.Spelling;
import parlour.text.TextFiles;
import parlour.text.TooLargeException;

/** Reads a story from disk: its main file, what that includes, and its pictures and sound. */
public final class StoryReader {
    private static final int MOST_LISTED = 10_000;

    private final Path folder;
    private final boolean confined;
    private final Map<String, String> texts = new LinkedHashMap<>();
    private final Map<String, Message> unreadable = new LinkedHashMap<>();
    private final Map<String, List<String>> listings = new LinkedHashMap<>();
    private final Deque<String> waiting = new ArrayDeque<>();
    private long size;

    private StoryReader(Path main, boolean confined) {
        this.folder = Objects.requireNonNull(main.toAbsolutePath().normalize().getParent());
        this.confined = confined;
    }

    /**
     * The story in a file or a folder. Its includes may be anywhere.
     *
     * @throws BadInputException if the main file cannot be found or read
     */
    public static StoryFiles read(Path fileOrFolder) {
        return read(StoryFolder.mainFile(fileOrFolder), false);
    }

    /** As {@link #read(Path)} for a main file, but reads nothing outside its folder, even by way of a link. */
    public static StoryFiles readConfined(Path main) {
        return read(main, true);
    }

    private static StoryFiles read(Path main, boolean confined) {
        if (TwineFiles.isNamed(main)) {
            return TwineFiles.read(main).files();
        }
        String text = TextFiles.read(main, StoryFiles.LIMIT);
        StoryReader reader = new StoryReader(main, confined);
        reader.add(String.valueOf(main.getFileName()), text);
        while (!reader.waiting.isEmpty()) {
            String from = reader.waiting.remove();
            Ink.includes(Objects.requireNonNull(reader.texts.get(from)))
                    .forEach(written -> reader.include(FileNames.placesOfInclude(from, written)));
        }
        StoryFiles story = new StoryFiles(reader.texts, Map.of(), reader.unreadable);
        return story.withMedia(MediaFinder.find(reader.folder, story));
    }

    private void add(String name, String text) {
        texts.put(name, text);
        size += text.length();
        waiting.add(name);
    }

    /** A file that was probably meant is read too, so that the compiler can suggest it and the author mend the line. */
    private void include(List<String> places) {
        if (places.stream().noneMatch(this::take)
                && places.stream()
                        .flatMap(name -> beside(name).stream().filter(name::equalsIgnoreCase))
                        .noneMatch(this::take)) {
            Spelling.likely(places.get(0), beside(places.get(0))).ifPresent(this::take);
        }
    }

    /** Reads a file, or notes why it cannot be read, and says whether there is one. */
    private boolean take(String name) {
        if (texts.containsKey(name) || unreadable.containsKey(name)) {
            return true;
        }
        try {
            Optional<Path> file = locate(name).filter(Files::isRegularFile);
            if (file.isPresent() && size > StoryFiles.LIMIT) {
                throw TooLargeException.over(Message.of("files.withIncludes"), StoryFiles.LIMIT);
            }
            file.ifPresent(found -> add(name, TextFiles.read(found, StoryFiles.LIMIT)));
            return file.isPresent();
        } catch (BadInputException e) {
            unreadable.put(name, e.explanation());
            return true;
        }
    }

    private List<String> beside(String name) {
        return listings.computeIfAbsent(FileNames.folder(name), prefix -> {
            Optional<Path> place = locate(prefix).filter(Files::isDirectory);
            try (Stream<Path> files = place.isEmpty() ? Stream.empty() : Files.list(place.get())) {
                return files.limit(MOST_LISTED)
                        .map(file -> prefix + file.getFileName())
                        .sorted()
                        .toList();
            } catch (IOException e) {
                return List.of();
            }
        });
    }

    private Optional<Path> locate(String name) {
        try {
            Path file = folder.resolve(name).normalize();
            if (confined
                    && (!file.startsWith(folder)
                            || (Files.exists(file) && !file.toRealPath().startsWith(folder.toRealPath())))) {
                unreadable.put(name, Message.of("files.outside", name));
                return Optional.empty();
            }
            return Optional.of(file);
        } catch (InvalidPathException e) {
            return Optional.empty();
        } catch (IOException e) {
            unreadable.put(name, TextFiles.cannotRead(name, e).explanation());
            return Optional.empty();
        }
    }
}
