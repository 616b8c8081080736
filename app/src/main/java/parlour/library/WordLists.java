package parlour.library;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.stream.Stream;
import parlour.fill.Dictionary;
import parlour.fill.Template;
import parlour.text.TextFiles;

/** Reads a user's own word lists. A list is named for its label: {@code dinosaur.txt}, or in another
 * language {@code es/dinosaurio.txt}. */
final class WordLists {
    private static final int LIMIT = 1 << 20;
    private static final String ENDING = ".txt";

    private WordLists() {}

    /** Parlour's words and each list in a folder, if there is one. */
    static Dictionary in(Path folder) {
        return with(Dictionary.bundled(), folder, Template.ENGLISH);
    }

    private static Dictionary with(Dictionary dictionary, Path folder, String language) {
        Dictionary grown = dictionary;
        if (!Files.isDirectory(folder)) {
            return grown;
        }
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                String name = file.getFileName().toString();
                if (language.equals(Template.ENGLISH) && name.matches("(?!en$)[a-z]{2,3}")) {
                    grown = with(grown, file, name);
                } else if (Files.isRegularFile(file)
                        && name.toLowerCase(Locale.ROOT).endsWith(ENDING)
                        && !name.startsWith(".")) {
                    grown = grown.with(
                            language, name.substring(0, name.length() - ENDING.length()), TextFiles.read(file, LIMIT));
                }
            }
        } catch (IOException e) {
            throw TextFiles.cannotRead(folder.toString(), e);
        }
        return grown;
    }
}
