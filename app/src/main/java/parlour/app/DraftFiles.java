package parlour.app;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.story.files.StoryLimits;
import parlour.text.BadInputException;
import parlour.text.Decoding;

/** Gathers the files that a writer opens into a draft, and packs a draft to take away. */
public final class DraftFiles {
    /** UTF-16 takes twice the room of the text that it holds. */
    private static final int MOST_READ = 2 * StoryLimits.TEXT_BYTES + 2 * StoryLimits.TEXT_FILES;

    private static final long MOST_UNPACKED = 64 << 20;

    private final Map<String, String> files = new LinkedHashMap<>();
    private int read;

    /** A draft's files as a zip archive. */
    public static byte[] zip(StoryFiles draft) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, String> file : draft.texts().entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue().getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Takes one file in any usual encoding, or every ink file in a zip archive. */
    public void add(String name, InputStream in) {
        try {
            if (hasExtension(name, ".zip")) {
                unzip(name, in);
            } else {
                addText(name, in);
            }
        } catch (IOException | IllegalArgumentException e) {
            throw new BadInputException(name + " is damaged, so it cannot be opened.", e);
        }
    }

    /**
     * The story that the files make. If the story being written includes them all, they join it; otherwise they are a
     * story of their own, which begins in the file that no other includes.
     */
    public Opened open(StoryFiles current) {
        Map<String, String> parts = namedAsIn(includes(current.texts()), files);
        if (!parts.isEmpty() && includes(current.texts()).containsAll(parts.keySet())) {
            Map<String, String> joined = new LinkedHashMap<>(current.texts());
            joined.putAll(parts);
            return new Opened(StoryLimits.require(current.withTexts(joined)), true);
        }
        Map<String, String> named = namedAsIn(includes(files), files);
        Set<String> included =
                includes(named).stream().map(DraftFiles::baseName).collect(Collectors.toSet());
        Map<String, String> ordered = new LinkedHashMap<>();
        named.entrySet().stream()
                .min(Comparator.comparing(
                                (Map.Entry<String, String> file) -> included.contains(baseName(file.getKey())))
                        .thenComparing(file -> -Ink.includes(file.getValue()).size()))
                .ifPresent(main -> ordered.put(main.getKey(), main.getValue()));
        ordered.putAll(named);
        return new Opened(StoryLimits.require(StoryFiles.of(withoutTopFolder(ordered))), false);
    }

    /**
     * The outcome of opening files.
     *
     * @param joined whether they were added to the story being written, rather than put in its place
     */
    public record Opened(StoryFiles draft, boolean joined) {}

    private void unzip(String name, InputStream in) throws IOException {
        int before = files.size();
        long unpacked = 0;
        try (ZipInputStream zip = new ZipInputStream(in, ISO_8859_1)) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                String path = entry.getName().replace('\\', '/');
                if (hasExtension(path, ".ink") && !baseName(path).startsWith(".")) {
                    addText(path, zip);
                } else {
                    // Passing over an entry unpacks it too, so even that is counted.
                    for (long skipped = 1; skipped > 0 && unpacked <= MOST_UNPACKED; unpacked += skipped) {
                        skipped = zip.skip(1 << 16);
                    }
                }
                if (unpacked > MOST_UNPACKED) {
                    throw StoryLimits.tooMuchText();
                }
            }
        }
        if (files.size() == before) {
            throw new BadInputException("There is no .ink file in " + name + ".");
        }
    }

    private void addText(String name, InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MOST_READ - read + 1);
        read += bytes.length;
        if (read > MOST_READ) {
            throw StoryLimits.tooMuchText();
        }
        String text = Decoding.plainText(bytes, name);
        if (hasExtension(name, ".json")) {
            throw new BadInputException(name + " is a compiled story, which cannot be edited. Open its .ink file.");
        }
        if (files.put(name, text) != null) {
            throw StoryLimits.twice(name);
        }
    }

    private static Set<String> includes(Map<String, String> files) {
        return files.values().stream()
                .flatMap(text -> Ink.includes(text).stream())
                .map(name -> name.replace('\\', '/').replaceFirst("^\\./", ""))
                .collect(Collectors.toSet());
    }

    /** A browser tells only a file's own name, so its folder is taken from the INCLUDE that asks for it. */
    private static Map<String, String> namedAsIn(Set<String> includes, Map<String, String> files) {
        Map<String, List<String>> wanted = includes.stream().collect(Collectors.groupingBy(DraftFiles::baseName));
        Map<String, String> named = new LinkedHashMap<>();
        files.forEach((name, text) -> {
            List<String> paths = wanted.getOrDefault(name, List.of());
            boolean plain = paths.size() == 1 && !paths.get(0).contains("..") && !files.containsKey(paths.get(0));
            named.put(plain ? paths.get(0) : name, text);
        });
        return named;
    }

    /** People zip a story's folder, rather than the files in it. */
    private static Map<String, String> withoutTopFolder(Map<String, String> files) {
        String main = files.keySet().stream().findFirst().orElse("");
        String folder = main.substring(0, main.lastIndexOf('/') + 1);
        if (!files.keySet().stream().allMatch(name -> name.startsWith(folder))) {
            return files;
        }
        Map<String, String> inside = new LinkedHashMap<>();
        files.forEach((name, text) -> inside.put(name.substring(folder.length()), text));
        return inside;
    }

    private static String baseName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    private static boolean hasExtension(String name, String extension) {
        return name.toLowerCase(Locale.ROOT).endsWith(extension);
    }
}
