package parlour.cli.story;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import parlour.cli.Console;
import parlour.cli.FormatOption;
import parlour.library.Library;
import parlour.library.TwineFiles;
import parlour.story.files.FileNames;
import parlour.story.files.StoryFiles;
import parlour.text.AlreadyExistsException;
import parlour.text.Json;
import parlour.text.Plural;
import parlour.text.TextFiles;
import parlour.twine.ImportedStory;
import parlour.twine.read.TwineFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour story import}. */
@Command(
        name = "import",
        description = {"Turn a Twine story into ink.", "Each story of an archive gets a folder of its own."},
        footer = {"", "Example:", "  parlour story import \"My Story.html\" -o my-story"})
final class ImportTwineCommand implements Runnable {
    private record Placed(ImportedStory story, StoryFiles files, Path folder) {
        Path main() {
            return folder.resolve(files.main());
        }
    }

    private final Console console;

    @Parameters(paramLabel = "FILE", description = "A published Twine 2 story, a Twine archive, or a Twee file.")
    private Path file = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FOLDER",
            description = "The folder to write (default: one named after the file).")
    private @Nullable Path output;

    @Option(names = "--force", description = "Replace files that exist.")
    private boolean force;

    @Mixin
    private FormatOption format;

    ImportTwineCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        List<Placed> stories = place(TwineFiles.readAll(file));
        Map<Path, Supplier<byte[]>> contents = new LinkedHashMap<>();
        for (Placed placed : stories) {
            placed.files()
                    .texts()
                    .forEach((name, text) ->
                            contents.put(placed.folder().resolve(name), () -> text.getBytes(StandardCharsets.UTF_8)));
            placed.files()
                    .media()
                    .forEach((name, medium) -> contents.put(placed.folder().resolve(name), medium::bytes));
        }
        write(contents);
        if (format.isJson()) {
            Map<String, @Nullable Object> first = json(stories.get(0));
            first.put("stories", stories.stream().map(ImportTwineCommand::json).toList());
            console.json(first);
        } else {
            stories.forEach(this::describe);
        }
    }

    private List<Placed> place(List<ImportedStory> stories) {
        Path folder = output == null ? Path.of(nameFor(FileNames.stem(String.valueOf(file.getFileName())))) : output;
        List<Placed> placed = new ArrayList<>();
        Set<String> taken = new HashSet<>();
        for (ImportedStory story : stories) {
            String name = nameFor(story.title());
            for (int number = 2; !taken.add(name); number++) {
                name = nameFor(story.title()) + "-" + number;
            }
            placed.add(new Placed(story, story.files(), stories.size() == 1 ? folder : folder.resolve(name)));
        }
        return placed;
    }

    private static String nameFor(String title) {
        return Library.nameFor(title).isEmpty() ? "story" : Library.nameFor(title);
    }

    /** Nothing is written until it is known that nothing would be lost. A picture may be where it belongs already. */
    private void write(Map<Path, Supplier<byte[]>> contents) {
        contents.entrySet()
                .removeIf(entry -> Files.isRegularFile(entry.getKey())
                        && Arrays.equals(
                                TextFiles.readBytes(entry.getKey(), TwineFile.LIMIT),
                                entry.getValue().get()));
        for (Path path : contents.keySet()) {
            if (!force && Files.exists(path)) {
                throw new AlreadyExistsException(path + " already exists. Add --force to replace it.");
            }
        }
        contents.forEach((path, content) -> {
            try {
                Files.createDirectories(path.toAbsolutePath().resolveSibling(""));
            } catch (IOException e) {
                throw TextFiles.cannotWrite(path.toString(), e);
            }
            TextFiles.write(path, out -> out.write(content.get()));
        });
    }

    private static Map<String, @Nullable Object> json(Placed placed) {
        return Json.object(
                "main", placed.main().toString(),
                "title", placed.story().title(),
                "passages", placed.story().passages(),
                "notes",
                        placed.story().notes().stream()
                                .map(note -> Json.object(
                                        "passage", note.passage(),
                                        "message", note.difference().toString()))
                                .toList());
    }

    private void describe(Placed placed) {
        ImportedStory story = placed.story();
        console.say("Imported \"" + story.title() + "\", " + Plural.of(story.passages(), "passage") + ", as "
                + placed.main() + ".");
        if (!story.notes().isEmpty()) {
            console.say("What will differ from Twine is marked TODO in the ink:");
            story.notes().forEach(note -> console.say("  " + note.located()));
        }
        console.notice("Check it with: parlour story check "
                + StoryArgument.forShell(placed.main().toString()));
    }
}
