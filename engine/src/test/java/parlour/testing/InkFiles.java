package parlour.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import parlour.story.Ink;
import parlour.story.files.FileNames;
import parlour.story.files.StoryFiles;
import parlour.story.program.Program;
import parlour.text.Decoding;

/** Reads the stories that tests keep on disk, which the engine itself cannot do. */
public final class InkFiles {
    private InkFiles() {}

    /** A main file with whatever it includes. */
    public static StoryFiles read(Path main) {
        Map<String, String> texts = new LinkedHashMap<>();
        add(main, main.getFileName().toString(), texts);
        return StoryFiles.of(texts);
    }

    /** The story in a file, which must have no errors. */
    public static Program load(Path main) {
        return Ink.compile(read(main)).orThrow();
    }

    /** The text of one file, with LF line ends. */
    public static String text(Path file) {
        try {
            return Decoding.withPlainLineEnds(Decoding.decode(Files.readAllBytes(file)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void add(Path main, String name, Map<String, String> texts) {
        texts.put(name, text(main.resolveSibling(name)));
        for (String written : Ink.includes(texts.get(name))) {
            FileNames.placesOfInclude(name, written).stream()
                    .filter(place -> Files.isRegularFile(main.resolveSibling(place)))
                    .findFirst()
                    .filter(place -> !texts.containsKey(place))
                    .ifPresent(place -> add(main, place, texts));
        }
    }

    /** A story of text files in any order, given the name of the main one. */
    public static StoryFiles startingAt(String main, Map<String, String> texts) {
        Map<String, String> ordered = new LinkedHashMap<>(Map.of(main, ""));
        ordered.putAll(texts);
        return StoryFiles.of(ordered);
    }
}
