package parlour.cli.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import parlour.cli.Console;
import parlour.cli.OutputFile;
import parlour.games.Generator;
import parlour.text.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code parlour games generate}. */
@Command(
        name = "generate",
        description =
                "Make up a list of games, each with one to five random tags, as Lab9_MyGames.txt or another file.",
        footer = {"", "Example:", "  parlour games generate --names names.txt --tags tags.txt"})
final class GenerateCommand implements Runnable {
    private static final int LIMIT = 256 << 20;

    private final Console console;

    @Option(names = "--names", paramLabel = "FILE", required = true, description = "The games' names, one a line.")
    private String namesFile = "";

    @Option(names = "--tags", paramLabel = "FILE", required = true, description = "The tags to draw from, one a line.")
    private String tagsFile = "";

    @Option(names = "--seed", paramLabel = "N", description = "Make the same list every time.")
    private @Nullable Long seed;

    @Mixin
    private OutputFile output;

    GenerateCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        List<String> names = Generator.names(console.read(namesFile, LIMIT));
        List<String> tags = Generator.tags(console.read(tagsFile, LIMIT));
        if (names.isEmpty() || tags.isEmpty()) {
            throw new BadInputException((names.isEmpty() ? namesFile + " has no names" : tagsFile + " has no tags")
                    + " in it. Write one a line.");
        }
        Generator generator = new Generator(tags, seed == null ? new Random() : new Random(seed));
        output.write(console, Path.of("Lab9_MyGames.txt"), out -> {
            for (String name : names) {
                out.write((generator.line(name) + "\n").getBytes(UTF_8));
            }
        });
    }
}
