package parlour.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import parlour.text.TextFiles;

/** The copies of one list of games that later imports replaced, as {@code NAME.1.jsonl}, {@code NAME.2.jsonl} and so on. */
final class EarlierCopies {
    private static final int KEPT = 5;
    private static final String EXTENSION = ".jsonl";

    private final Path folder;
    private final String name;

    EarlierCopies(Path shelf, String name) {
        this.folder = shelf.resolve("replaced");
        this.name = name;
    }

    Optional<Path> latest() {
        return newestFirst().stream().findFirst();
    }

    /** Keeps a copy that is about to be replaced. */
    void keep(Path copy) {
        Folders.create(folder);
        long number = latest().map(this::numberOf).orElse(0L) + 1;
        TextFiles.write(folder.resolve(name + "." + number + EXTENSION), out -> Files.copy(copy, out));
    }

    /** Lets the oldest go. An import that changed nothing does not count, so repeating a mistake pushes nothing out. */
    void trim(Path current) {
        try {
            Optional<Path> latest = latest();
            if (latest.isPresent() && Files.mismatch(latest.get(), current) < 0) {
                Folders.delete(latest.get());
            }
        } catch (IOException e) {
            throw TextFiles.cannotRead(current.toString(), e);
        }
        newestFirst().stream().skip(KEPT).forEach(Folders::delete);
    }

    void delete() {
        newestFirst().forEach(Folders::delete);
    }

    private List<Path> newestFirst() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        Pattern own = Pattern.compile(Pattern.quote(name) + "\\.\\d{1,15}" + Pattern.quote(EXTENSION));
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file ->
                            own.matcher(String.valueOf(file.getFileName())).matches())
                    .sorted(Comparator.comparingLong(this::numberOf).reversed())
                    .toList();
        } catch (IOException e) {
            throw TextFiles.cannotRead(folder.toString(), e);
        }
    }

    private long numberOf(Path file) {
        String fileName = String.valueOf(file.getFileName());
        return Long.parseLong(fileName.substring(name.length() + 1, fileName.length() - EXTENSION.length()));
    }
}
