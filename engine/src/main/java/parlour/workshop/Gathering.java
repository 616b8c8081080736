package parlour.workshop;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import parlour.story.Ink;
import parlour.story.files.FileNames;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;

/**
 * Sorts a heap of files into stories. Each begins in a file that no other includes, and takes the pictures that it
 * names. A stray file with no title, and a picture that nothing names, stay with the story whose folder they are in.
 */
final class Gathering {
    /** A story in the making, whose files are found by their paths in the heap and named from its own folder. */
    private record Pile(String main, boolean hasTitle, Map<String, String> names, Map<String, MediaFile> media) {
        String folder() {
            return FileNames.folder(main);
        }

        String nameOf(String path) {
            return path.startsWith(folder()) ? path.substring(folder().length()) : FileNames.base(path);
        }
    }

    private final Map<String, String> texts;
    private final Map<String, MediaFile> media;
    private final Map<String, String> pathsInLowerCase = new HashMap<>();
    private final Map<String, List<String>> includes = new HashMap<>();
    private final List<Pile> piles = new ArrayList<>();
    private final Set<String> taken = new HashSet<>();

    Gathering(Map<String, String> texts, List<String> beginnings, Map<String, MediaFile> media) {
        this.texts = texts;
        this.media = media;
        texts.forEach((path, text) -> {
            pathsInLowerCase.putIfAbsent(path.toLowerCase(Locale.ROOT), path);
            includes.put(path, Ink.includes(text));
        });
        List<Pile> candidates = beginnings.stream().map(this::pileFrom).toList();
        Set<String> included = new HashSet<>();
        candidates.forEach(pile -> pile.names.keySet().stream().skip(1).forEach(included::add));
        // Files that include each other leave no beginning, so those come last rather than never.
        candidates.stream()
                .sorted(Comparator.comparing((Pile pile) -> included.contains(pile.main))
                        .thenComparing(pile -> pile.main.split("/", -1).length)
                        .thenComparing(pile -> !pile.hasTitle)
                        .thenComparing(pile -> -pile.names.size()))
                .forEach(this::place);
        piles.forEach(this::takeNamedMedia);
        for (MediaFile file : media.values()) {
            around(file.name()).filter(pile -> taken.add(file.name())).ifPresent(pile -> add(file, pile));
        }
    }

    List<StoryFiles> stories() {
        return piles.stream().map(this::storyOf).toList();
    }

    /** The files that belong to no story. */
    List<String> leftOver() {
        return Stream.concat(texts.keySet().stream(), media.keySet().stream())
                .filter(path -> !taken.contains(path))
                .toList();
    }

    private Pile pileFrom(String main) {
        boolean hasTitle = Ink.outline(StoryFiles.of("main.ink", texts.getOrDefault(main, "")))
                .topTag("title")
                .isPresent();
        Pile pile = new Pile(main, hasTitle, new LinkedHashMap<>(), new LinkedHashMap<>());
        pile.names.put(main, FileNames.stem(main) + ".ink");
        List<String> found = new ArrayList<>(List.of(main));
        for (int next = 0; next < found.size(); next++) {
            String from = pile.names.getOrDefault(found.get(next), "");
            for (String written : includes.getOrDefault(found.get(next), List.of())) {
                List<String> places = FileNames.placesOfInclude(from, written);
                Optional<String> path = places.stream()
                        .flatMap(place -> find(pile.folder() + place).stream())
                        .findFirst();
                // A browser tells only a chosen file's own name, so its folder is taken from the INCLUDE.
                String name = path.map(pile::nameOf).orElse(places.get(0));
                path.or(() -> find(pile.folder() + FileNames.base(name)))
                        .filter(part -> FileNames.isPortable(name) && pile.names.putIfAbsent(part, name) == null)
                        .ifPresent(found::add);
            }
        }
        return pile;
    }

    private Optional<String> find(String path) {
        return Optional.ofNullable(
                texts.containsKey(path) ? path : pathsInLowerCase.get(path.toLowerCase(Locale.ROOT)));
    }

    private void place(Pile pile) {
        if (taken.contains(pile.main)) {
            return;
        }
        taken.addAll(pile.names.keySet());
        around(pile.main)
                .filter(home -> !pile.hasTitle && (home.hasTitle || home.names.size() > 1))
                .ifPresentOrElse(
                        home -> pile.names.keySet().forEach(path -> home.names.putIfAbsent(path, home.nameOf(path))),
                        () -> piles.add(pile));
    }

    /** The story with the nearest folder that holds a path. */
    private Optional<Pile> around(String path) {
        return piles.stream()
                .filter(pile -> path.startsWith(pile.folder()))
                .min(Comparator.comparing(pile -> -pile.folder().length()));
    }

    private void takeNamedMedia(Pile pile) {
        StoryFiles heap = storyOf(pile).withMedia(media.values());
        Set<MediaFile> named = new LinkedHashSet<>();
        Ink.outline(heap).media().stream()
                .flatMap(tag -> tag.values().stream())
                .filter(written -> !StoryFiles.isWebAddress(written))
                .forEach(written -> heap.findMedia(pile.folder() + written).ifPresent(named::add));
        for (MediaFile file : named) {
            taken.add(file.name());
            add(file, pile);
        }
    }

    private static void add(MediaFile file, Pile pile) {
        pile.media.put(file.name(), file.named(pile.nameOf(file.name())));
    }

    private StoryFiles storyOf(Pile pile) {
        Map<String, String> own = new LinkedHashMap<>();
        pile.names.forEach((path, name) -> own.put(name, texts.getOrDefault(path, "")));
        return StoryFiles.of(own).withMedia(pile.media.values());
    }
}
