package parlour.library;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import parlour.fill.Dictionary;
import parlour.fill.Template;
import parlour.fill.read.TemplateFile;
import parlour.fill.read.TemplateReader;
import parlour.fill.read.TemplateWriter;
import parlour.text.BadInputException;
import parlour.text.NotFoundException;
import parlour.text.Spelling;
import parlour.text.TextFiles;

/** The fill-in templates in a library. A file is read again only when it changes, and a bad one hides no others. */
public final class TemplateShelf {
    private static final long RANDOM_PICK_LAG = Duration.ofSeconds(1).toNanos();

    private record Loaded(String stamp, TemplateFile file, Optional<String> failure) {}

    private record Contents(
            List<ShelvedTemplate> templates, List<String> problems, Map<Entry, Loaded> files, long readAt) {}

    private final Library library;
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
        return all().stream()
                .filter(shelved -> (tag.isBlank() || shelved.hasTag(tag)) && shelved.matches(words))
                .toList();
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
            return new NotFoundException(
                    "There is no template called \"" + name + "\"." + Spelling.didYouMean(name, names));
        });
    }

    /** Any template but the named one. To spare the disk, it may take a second to notice a new file. */
    public ShelvedTemplate random(RandomGenerator random, String except) {
        Contents recent = last;
        List<ShelvedTemplate> templates =
                (recent != null && System.nanoTime() - recent.readAt() < RANDOM_PICK_LAG ? recent : read()).templates();
        if (templates.isEmpty()) {
            throw new NotFoundException("The library has no templates that can be played.");
        }
        int pick = random.nextInt(templates.size());
        if (templates.get(pick).name().equals(except) && templates.size() > 1) {
            pick = (pick + 1 + random.nextInt(templates.size() - 1)) % templates.size();
        }
        return templates.get(pick);
    }

    /** Saves a template under its title, replacing one of that name only if told to. */
    public ShelvedTemplate save(Template template, boolean replace) {
        if (template.blanks().isEmpty()) {
            throw new BadInputException("A template needs at least one blank.");
        }
        byte[] text = TemplateWriter.write(template).getBytes(StandardCharsets.UTF_8);
        Entry file = library.save(Shelf.TEMPLATES, template.title(), ".txt", out -> out.write(text), replace);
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

    /** Parlour's words with the user's own lists added. */
    public Dictionary dictionary() {
        return WordLists.in(library.folder(Shelf.WORDS));
    }

    /** The templates in a file. */
    public static TemplateFile read(Path file) {
        return TemplateReader.read(TextFiles.read(file, Template.MAX_BYTES), file.toString());
    }

    private synchronized Contents read() {
        Contents earlier = last;
        List<Entry> entries = library.entries(Shelf.TEMPLATES);
        Map<Entry, Loaded> files = new HashMap<>();
        for (Entry entry : entries) {
            Loaded known = earlier == null ? null : earlier.files().get(entry);
            String stamp = stamp(entry);
            files.put(entry, known != null && known.stamp().equals(stamp) ? known : load(entry, stamp));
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

    private static Loaded load(Entry entry, String stamp) {
        try {
            return new Loaded(stamp, read(entry.path()), Optional.empty());
        } catch (BadInputException e) {
            return new Loaded(stamp, new TemplateFile(List.of(), "", List.of()), Optional.ofNullable(e.getMessage()));
        }
    }

    private static String stamp(Entry entry) {
        if (entry.bundled()) {
            return "";
        }
        try {
            BasicFileAttributes file = Files.readAttributes(entry.path(), BasicFileAttributes.class);
            return file.lastModifiedTime() + " " + file.size();
        } catch (IOException e) {
            // Reading it will fail too, and say why.
            return "unreadable";
        }
    }
}
