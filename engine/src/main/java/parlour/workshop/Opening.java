package parlour.workshop;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import parlour.story.Ink;
import parlour.story.files.FileNames;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.story.files.StoryLimits;
import parlour.text.BadInputException;
import parlour.text.Decoding;
import parlour.text.Message;
import parlour.text.TooLargeException;
import parlour.text.Unicode;
import parlour.text.Zip;
import parlour.twine.ImportedStory;
import parlour.twine.Twine;
import parlour.twine.model.ImportNote;
import parlour.twine.read.TwineFile;

/** The one way from files that a writer has chosen, loose or zipped, to stories. Whatever is left out gets a note. */
public final class Opening {
    private static final long MOST_UNPACKED = 64 << 20;
    private static final int MOST_FILES = 2000;

    /** UTF-16 takes twice the room of the text that it holds. */
    private static final int LARGEST_TEXT = 2 * StoryLimits.TEXT_BYTES + 2;

    private static final Set<String> LITTER = Set.of("__macosx", "thumbs.db", "desktop.ini");

    /**
     * What the files turned out to be.
     *
     * @param stories whose pictures and sounds are as they came, and not yet held to any limit
     * @param parts text files that the open story includes but lacks, if that is all that was chosen
     */
    public record Opened(List<StoryFiles> stories, Map<String, String> parts, List<Message> notes) {}

    private final Map<String, String> texts = new LinkedHashMap<>();
    private final Map<String, MediaFile> media = new LinkedHashMap<>();
    private final Map<String, TwineFile> twine = new LinkedHashMap<>();
    private final List<Message> notes = new ArrayList<>();

    /** The text files that may be where a story begins, unlike a zip's README. */
    private final List<String> beginnings = new ArrayList<>();

    private boolean isLoose = true;
    private long unpacked;

    /** Takes one chosen file. If it is refused, the others may still open. */
    public Opening add(String name, byte[] bytes) {
        noting(() -> {
            if (FileNames.extension(name).equals("zip")) {
                unzip(name, bytes);
            } else {
                take(Unicode.composed(name), bytes, true);
            }
        });
        return this;
    }

    /**
     * Sorts the files into stories.
     *
     * @param current the story that is open, none of whose writing is ever replaced
     * @throws BadInputException if there is no story among them
     */
    public Opened open(StoryFiles current) {
        Map<String, String> parts = isLoose && media.isEmpty() && twine.isEmpty() ? missingFrom(current) : Map.of();
        if (!parts.isEmpty() && parts.size() == texts.size()) {
            return new Opened(List.of(), parts, notes);
        }
        List<StoryFiles> found = new ArrayList<>();
        Set<String> used = new HashSet<>();
        twine.forEach((name, file) -> noting(() -> found.addAll(imported(name, file, used))));
        Gathering gathering = new Gathering(texts, beginnings, media);
        found.addAll(gathering.stories());
        List<StoryFiles> stories = new ArrayList<>();
        for (StoryFiles story : found) {
            noting(() -> stories.add(StoryLimits.require(story.withoutMedia())
                    .withMedia(story.media().values())));
        }
        if (stories.isEmpty()) {
            throw new BadInputException(notes.isEmpty() ? Message.of("opening.no-story") : notes.get(0));
        }
        gathering.leftOver().stream()
                .filter(name -> !used.contains(name))
                .forEach(name -> notes.add(Message.of("opening.unused", name)));
        return new Opened(stories, Map.of(), notes);
    }

    private List<StoryFiles> imported(String name, TwineFile source, Set<String> used) {
        String folder = FileNames.folder(name);
        StoryFiles heap = StoryFiles.of(name, "").withMedia(media.values());
        List<ImportedStory> stories = Twine.read(
                source,
                address -> heap.findMedia(folder + address).map(file -> {
                    used.add(file.name());
                    return file.named(
                            file.name().startsWith(folder)
                                    ? file.name().substring(folder.length())
                                    : FileNames.base(file.name()));
                }));
        stories.forEach(story -> notes.addAll(ImportNote.gathered(story.notes())));
        return stories.stream().map(ImportedStory::files).toList();
    }

    private void unzip(String name, byte[] bytes) {
        String folder = isLoose ? "" : name + "/";
        isLoose = false;
        List<Zip.Packed> files =
                Zip.read(name, bytes).stream().filter(file -> !isLitter(file)).toList();
        unpacked += files.stream().mapToLong(Zip.Packed::size).sum();
        if (unpacked > MOST_UNPACKED) {
            throw TooLargeException.over(Message.of("opening.unpacked", name), MOST_UNPACKED);
        } else if (files.size() > MOST_FILES) {
            throw new TooLargeException(Message.of("opening.too-many", name, MOST_FILES));
        } else if (files.stream().noneMatch(file -> isStory(file.name()))) {
            notes.add(Message.of("opening.no-ink", name));
        }
        for (Zip.Packed file : files) {
            String path = folder + FileNames.normalise(Unicode.composed(file.name()));
            if (isStory(path)
                    || MediaFile.isMedia(path)
                    || FileNames.extension(path).equals("txt")) {
                noting(() -> take(path, file.unpack(), isStory(path)));
            } else {
                notes.add(Message.of("opening.left-out", path));
            }
        }
    }

    private void take(String name, byte[] bytes, boolean mayBegin) {
        if (texts.containsKey(name) || media.containsKey(name)) {
            throw StoryLimits.twice(name);
        } else if (MediaFile.isMedia(name)) {
            media.put(name, MediaFile.of(name, bytes));
            return;
        } else if (Twine.isNamed(name)) {
            takeTwine(name, bytes);
            return;
        } else if (bytes.length > LARGEST_TEXT) {
            throw TooLargeException.over(name, StoryLimits.TEXT_BYTES);
        }
        String text = Decoding.plainText(bytes, name);
        if (Ink.isCompiled(StoryFiles.of(name, text))) {
            throw new BadInputException(Message.of("opening.compiled", name));
        }
        texts.put(name, text);
        if (mayBegin) {
            beginnings.add(name);
        }
    }

    private void takeTwine(String name, byte[] bytes) {
        TwineFile file = TwineFile.open(FileNames.base(name), bytes);
        if (file.isOtherPage()) {
            throw new BadInputException(Message.of("opening.page", name));
        }
        twine.put(name, file);
    }

    /** The chosen files that a story includes and has no writing in, by the names that it calls them. */
    private Map<String, String> missingFrom(StoryFiles story) {
        Map<String, String> parts = new LinkedHashMap<>();
        story.texts().forEach((from, text) -> {
            for (String written : Ink.includes(text)) {
                String name = story.findInclude(from, written).orElse(FileNames.normalise(written));
                if (story.texts().getOrDefault(name, "").isBlank() && FileNames.isPortable(name)) {
                    texts.keySet().stream()
                            .filter(FileNames.base(name)::equalsIgnoreCase)
                            .forEach(chosen -> parts.put(name, texts.getOrDefault(chosen, "")));
                }
            }
        });
        return parts;
    }

    private void noting(Runnable step) {
        try {
            step.run();
        } catch (BadInputException refusal) {
            notes.add(refusal.explanation());
        }
    }

    private static boolean isStory(String name) {
        return FileNames.extension(name).equals("ink") || Twine.isNamed(name);
    }

    private static boolean isLitter(Zip.Packed file) {
        return Stream.of(FileNames.normalise(file.name()).split("/", -1))
                .anyMatch(step ->
                        (step.startsWith(".") && !step.equals("..")) || LITTER.contains(step.toLowerCase(Locale.ROOT)));
    }
}
