package parlour.library;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import parlour.games.Catalog;
import parlour.games.Game;
import parlour.text.BadInputException;

/** The bundled stories and the user's. Each is compiled once, and again whenever one of its files changes. */
public final class StoryShelf {
    private final Library library;
    private final Map<Entry, StoryEntry> read = new ConcurrentHashMap<>();

    public StoryShelf(Library library) {
        this.library = library;
    }

    /** Every story by name, broken ones too. A file that another story includes is not a story of its own. */
    public List<StoryEntry> list() {
        List<Entry> entries = library.entries(Shelf.STORIES);
        read.keySet().retainAll(Set.copyOf(entries));
        List<StoryEntry> all = entries.stream().map(this::open).toList();
        return all.stream()
                .filter(part -> part.bundled()
                        || all.stream().noneMatch(whole -> whole.includes(part) && !part.includes(whole)))
                .toList();
    }

    /** The stories whose tags fit a query in the game finder's language, such as {@code puzzle -funny}. */
    public List<StoryEntry> search(String query) {
        return Catalog.filter(list(), entry -> entry.cover().tags(), query);
    }

    /** The tags in use, commonest first. */
    public List<String> tags() {
        List<Game> tagged = list().stream()
                .map(entry -> new Game(entry.name(), entry.cover().tags()))
                .toList();
        return Catalog.of(tagged).tags().stream().map(count -> count.tag()).toList();
    }

    /** The story with a name, if there is one. */
    public Optional<StoryEntry> find(String name) {
        return library.find(Shelf.STORIES, name).map(this::open);
    }

    /** As {@link #find}, but a missing story is an error that suggests a near name. */
    public StoryEntry get(String name) {
        return open(library.get(Shelf.STORIES, name));
    }

    /** Deletes one of the user's stories: its folder, or else its file and those that no other story includes. */
    public void delete(String name) {
        Entry entry = library.get(Shelf.STORIES, name);
        if (!entry.bundled()
                && Files.isDirectory(entry.path())
                && !Shelf.containsStory(StoryFolder.unwrapped(entry.path()))) {
            throw new BadInputException(open(entry).firstProblem());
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
                    .filter(other -> !parts.contains(other.file()))
                    .flatMap(other -> other.parts().stream())
                    .toList();
            parts.stream()
                    .filter(part -> !needed.contains(part) && Files.exists(part))
                    .forEach(Folders::delete);
        }
        return changed;
    }

    private StoryEntry open(Entry entry) {
        // When a class opens a story together, one of them compiles it and the rest wait.
        return read.compute(entry, (key, known) -> known != null && known.isCurrent() ? known : new StoryEntry(key));
    }
}
