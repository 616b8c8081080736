package parlour.library;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import parlour.games.Catalog;
import parlour.games.Game;
import parlour.story.files.StoryFiles;
import parlour.text.BadInputException;
import parlour.text.Message;

/** The bundled stories and the user's. Each is compiled once, and again whenever one of its files changes. */
public final class StoryShelf {
    private final Library library;
    private final Map<Entry, StoryReading> read = new ConcurrentHashMap<>();

    public StoryShelf(Library library) {
        this.library = library;
    }

    /** Every story by name, broken ones too. A file that another story includes is not a story of its own. */
    public List<ShelvedStory> list() {
        List<Entry> entries = library.entries(Shelf.STORIES);
        read.keySet().retainAll(Set.copyOf(entries));
        List<StoryReading> all = entries.stream().map(this::open).toList();
        return all.stream()
                .filter(part -> part.story().bundled()
                        || all.stream().noneMatch(whole -> whole.includes(part) && !part.includes(whole)))
                .map(StoryReading::story)
                .toList();
    }

    /** The stories whose tags fit a query in the game finder's language, such as {@code puzzle -funny}. */
    public List<ShelvedStory> search(String query) {
        return Catalog.filter(list(), entry -> entry.cover().tags(), query);
    }

    /** The tags in use, commonest first. */
    public List<String> tags() {
        List<Game> tagged = list().stream()
                .map(entry -> new Game(entry.name(), entry.cover().tags()))
                .toList();
        return Catalog.of(tagged).tags().stream().map(count -> count.tag()).toList();
    }

    /** The story with a name. If there is none, the error suggests a near name. */
    public ShelvedStory get(String name) {
        return open(name).story();
    }

    /** The files of a story, which may have mistakes; a {@link BadInputException} if they cannot be read. */
    public StoryFiles files(String name) {
        return open(name).files();
    }

    /** As {@link #files}, but a story that was compiled elsewhere is refused, since it cannot be edited. */
    public StoryFiles ink(String name) {
        StoryReading reading = open(name);
        if (!reading.story().hasInk()) {
            throw new BadInputException(
                    Message.of("opening.no-source", reading.story().orThrow().title()));
        }
        return reading.files();
    }

    /** Where the text of a story is kept, the main file first. */
    public List<Path> textPaths(String name) {
        return open(name).textPaths();
    }

    /** Deletes one of the user's stories: its folder, or else its file and those that no other story includes. */
    public void delete(String name) {
        Entry entry = library.get(Shelf.STORIES, name);
        if (!entry.bundled()
                && Files.isDirectory(entry.path())
                && !Shelf.containsStory(StoryFolder.unwrapped(entry.path()))
                && open(entry).story() instanceof ShelvedStory.Broken several) {
            throw new BadInputException(several.firstProblem());
        }
        replacing(entry.name(), () -> {
            library.delete(Shelf.STORIES, entry.name());
            return entry;
        });
    }

    /** Deletes or overwrites a story, and then deletes the loose files that only it included, so that none becomes a story. */
    public Entry replacing(String name, Supplier<Entry> change) {
        List<Path> parts = library.find(Shelf.STORIES, name)
                .filter(entry -> !entry.bundled() && !Files.isDirectory(entry.path()))
                .map(entry -> open(entry).parts())
                .orElse(List.of());
        Entry changed = change.get();
        if (!parts.isEmpty()) {
            List<Path> needed = library.own(Shelf.STORIES).stream()
                    .map(this::open)
                    .filter(other -> !other.isAmong(parts))
                    .flatMap(other -> other.parts().stream())
                    .toList();
            parts.stream()
                    .filter(part -> !needed.contains(part) && Files.exists(part))
                    .forEach(Folders::delete);
        }
        return changed;
    }

    private StoryReading open(String name) {
        return open(library.get(Shelf.STORIES, name));
    }

    private StoryReading open(Entry entry) {
        // When a class opens a story together, one of them compiles it and the rest wait.
        return read.compute(entry, (key, known) -> known != null && known.isCurrent() ? known : new StoryReading(key));
    }
}
