package parlour.library;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlour.fill.Dictionary;
import parlour.fill.RecentWords;
import parlour.fill.Template;
import parlour.fill.read.TemplateFile;
import parlour.fill.read.TemplateReader;
import parlour.fill.read.TemplateWriter;
import parlour.text.AlreadyExistsException;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.NotFoundException;
import parlour.text.Spelling;
import parlour.text.TextFiles;

/** The fill-in templates in a library. A file is read again only when it changes, and a bad one hides no others. */
public final class TemplateShelf {
    private static final int LONGEST_STEM = 55;
    private static final long RANDOM_PICK_LAG = Duration.ofSeconds(1).toNanos();

    private record Loaded(FileStamps stamps, TemplateFile file, Optional<String> failure) {}

    private record Contents(
            List<ShelvedTemplate> templates, List<String> problems, Map<Entry, Loaded> files, long readAt) {}

    private final Library library;
    private final RecentWords suggested = new RecentWords();
    private volatile @Nullable Contents last;

    public TemplateShelf(Library library) {
        this.library = library;
    }

    /** Every template that can be played. */
    public List<ShelvedTemplate> all() {
        return read().templates();
    }

    /** Why some files, or some stories in a pack, are not among {@link #all()}. */
    public List<String> problems() {
        return read().problems();
    }

    /** Templates under their themes, in alphabetical order. */
    public static SortedMap<String, List<ShelvedTemplate>> byTheme(List<ShelvedTemplate> templates) {
        return templates.stream()
                .collect(Collectors.groupingBy(ShelvedTemplate::theme, TreeMap::new, Collectors.toList()));
    }

    /** Every tag in use, in alphabetical order. */
    public List<String> tags() {
        return all().stream()
                .flatMap(shelved -> shelved.template().tags().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** The templates with a tag. A tag that none has is an error that suggests a near one. */
    public List<ShelvedTemplate> tagged(String tag) {
        List<ShelvedTemplate> tagged =
                all().stream().filter(shelved -> shelved.hasTag(tag)).toList();
        if (tagged.isEmpty()) {
            throw new NotFoundException("No template has the tag \"" + tag + "\"." + Spelling.didYouMean(tag, tags()));
        }
        return tagged;
    }

    /** The templates with a tag and with some words in their titles or tags. Either may be empty. */
    public List<ShelvedTemplate> search(String tag, String words) {
        return all().stream().filter(shelved -> shelved.isFoundBy(tag, words)).toList();
    }

    /** The template with a name, however that is capitalised or spaced. */
    public Optional<ShelvedTemplate> find(String name) {
        String wanted = Library.nameFor(name);
        return all().stream().filter(shelved -> shelved.name().equals(wanted)).findFirst();
    }

    /** As {@link #find}, but a missing template is an error that suggests a near name. */
    public ShelvedTemplate get(String name) {
        return find(name).orElseThrow(() -> {
            List<String> names = all().stream().map(ShelvedTemplate::name).toList();
            return new NotFoundException(Message.of("shelf.no-such-template", name, Spelling.didYouMean(name, names)));
        });
    }

    /**
     * Any template but the named one, among those that match a search. Without a search it is a game rather than a cloze,
     * and in the reader's language if there is one. To spare the disk, it may take a second to notice a new file.
     */
    public ShelvedTemplate random(RandomGenerator random, String except, String language, String tag, String words) {
        Contents recent = last;
        List<ShelvedTemplate> templates =
                (recent != null && System.nanoTime() - recent.readAt() < RANDOM_PICK_LAG ? recent : read()).templates();
        if (templates.isEmpty()) {
            throw new NotFoundException(Message.of("shelf.empty"));
        }
        if (tag.isBlank() && words.isBlank()) {
            templates = narrowed(templates, shelved -> !shelved.template().isCloze());
            templates = narrowed(
                    templates,
                    shelved -> shelved.template().language().equals(language)
                            || shelved.template().language().equals(Template.ENGLISH));
            templates =
                    narrowed(templates, shelved -> shelved.template().language().equals(language));
        } else {
            templates = narrowed(templates, shelved -> shelved.isFoundBy(tag, words));
        }
        templates = narrowed(templates, shelved -> !shelved.name().equals(except));
        return templates.get(random.nextInt(templates.size()));
    }

    /** Any game in English but the named one. */
    public ShelvedTemplate random(RandomGenerator random, String except) {
        return random(random, except, Template.ENGLISH, "", "");
    }

    /** Saves a template, replacing one of the same title only if told to. One of another title is never touched. */
    public synchronized ShelvedTemplate save(Template template, boolean replace) {
        if (template.blanks().isEmpty()) {
            throw new BadInputException("A template needs at least one blank.");
        }
        String wanted = Library.nameFor(template.title());
        Optional<ShelvedTemplate> namesake = all().stream()
                .filter(shelved -> !shelved.isInPack() && !wanted.isEmpty())
                .filter(shelved -> Library.nameFor(shelved.template().title()).equals(wanted))
                .min(Comparator.comparing(shelved -> shelved.file().bundled()));
        if (namesake.isPresent() && !replace) {
            throw new AlreadyExistsException("The library already has a template called \""
                    + namesake.get().template().title() + "\".");
        }
        byte[] text = TemplateWriter.write(template).getBytes(StandardCharsets.UTF_8);
        String name = namesake.map(ShelvedTemplate::name).orElseGet(() -> freeName(wanted));
        Entry file = library.save(Shelf.TEMPLATES, name, ".txt", out -> out.write(text), namesake.isPresent());
        last = null;
        return get(file.name());
    }

    /** Deletes a user's template, or the whole pack that it is in. */
    public void delete(String name) {
        library.delete(
                Shelf.TEMPLATES,
                find(name).map(shelved -> shelved.file().name()).orElse(name));
        last = null;
    }

    /** Parlour's words with the user's own lists added. It remembers what this shelf has suggested. */
    public Dictionary dictionary() {
        return WordLists.in(library.folder(Shelf.WORDS)).resting(suggested);
    }

    /** The templates in a file. */
    public static TemplateFile read(Path file) {
        return TemplateReader.read(TextFiles.read(file, Template.MAX_BYTES), file.toString());
    }

    /** Those that pass a test, unless none does. */
    private static List<ShelvedTemplate> narrowed(List<ShelvedTemplate> templates, Predicate<ShelvedTemplate> test) {
        List<ShelvedTemplate> passed = new ArrayList<>(templates);
        passed.removeIf(test.negate());
        return passed.isEmpty() ? templates : passed;
    }

    private String freeName(String wanted) {
        Set<String> taken = new HashSet<>();
        library.entries(Shelf.TEMPLATES).forEach(entry -> taken.add(entry.name()));
        all().forEach(shelved -> taken.add(shelved.name()));
        String name = wanted;
        for (int number = 2; taken.contains(name); number++) {
            name = Library.nameFor(wanted.substring(0, Math.min(wanted.length(), LONGEST_STEM)) + " " + number);
        }
        return name;
    }

    private synchronized Contents read() {
        Contents earlier = last;
        List<Entry> entries = library.entries(Shelf.TEMPLATES);
        Map<Entry, Loaded> files = new HashMap<>();
        for (Entry entry : entries) {
            Loaded known = earlier == null ? null : earlier.files().get(entry);
            files.put(entry, known != null && known.stamps().areCurrent() ? known : load(entry));
        }
        Contents contents = earlier != null && earlier.files().equals(files)
                ? new Contents(earlier.templates(), earlier.problems(), files, System.nanoTime())
                : shelve(entries, files);
        last = contents;
        return contents;
    }

    private static Contents shelve(List<Entry> entries, Map<Entry, Loaded> files) {
        List<ShelvedTemplate> templates = new ArrayList<>();
        List<String> problems = new ArrayList<>();
        Set<String> names = entries.stream().map(Entry::name).collect(Collectors.toCollection(HashSet::new));
        for (Entry entry : entries) {
            Loaded loaded = Objects.requireNonNull(files.get(entry));
            List<Template> inFile = loaded.file().templates();
            loaded.failure().ifPresent(problems::add);
            if (loaded.file().isPack()) {
                loaded.file().notices().forEach(notice -> problems.add(notice.toString()));
            }
            for (Template template : inFile) {
                if (template.blanks().isEmpty()) {
                    problems.add(entry.path() + ": \"" + template.title() + "\" has no blanks.");
                } else {
                    String name = inFile.size() == 1 ? entry.name() : unusedName(entry, template, names);
                    templates.add(new ShelvedTemplate(name, template, template.questions(), entry));
                }
            }
        }
        return new Contents(List.copyOf(templates), List.copyOf(problems), files, System.nanoTime());
    }

    private static String unusedName(Entry pack, Template template, Set<String> used) {
        String wanted = Library.nameFor(pack.name() + " " + template.title());
        String name = wanted;
        for (int number = 2; !used.add(name); number++) {
            name = wanted + "-" + number;
        }
        return name;
    }

    private static Loaded load(Entry entry) {
        long began = System.currentTimeMillis();
        TemplateFile file = new TemplateFile(List.of(), "", List.of());
        Optional<String> failure = Optional.empty();
        try {
            file = read(entry.path());
        } catch (BadInputException e) {
            failure = Optional.ofNullable(e.getMessage());
        }
        return new Loaded(new FileStamps(entry.bundled() ? List.of() : List.of(entry.path()), began), file, failure);
    }
}
