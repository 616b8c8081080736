package parlour.cli.story;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.stream.Stream;
import parlour.cli.Console;
import parlour.cli.OutputFile;
import parlour.story.Compilation;
import parlour.story.Ink;
import parlour.text.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code parlour story compile}. */
@Command(
        name = "compile",
        description = {
            "Turn a story into the standard ink JSON that game engines read.",
            "Without -o it goes to standard output."
        },
        footer = {"", "Example:", "  parlour story compile cave.ink -o cave.json"})
final class CompileCommand implements Runnable {
    private final Console console;

    @Mixin
    private StoryArgument story;

    @Mixin
    private OutputFile output;

    CompileCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        String named = output.named().map(Path::toString).orElse("");
        if (named.matches("(?i).*\\.(html?|zip|pdf)")) {
            throw new BadInputException(
                    "\"story compile\" writes ink JSON for a game engine. For a file that people can"
                            + " play or read, use: parlour story export " + StoryArgument.forShell(story.typed())
                            + " -o "
                            + StoryArgument.forShell(named));
        }
        Compilation compilation = Ink.compile(story.locate().files());
        byte[] json = (compilation.json() + "\n").getBytes(StandardCharsets.UTF_8);
        // An error that still lets the JSON be made is a missing fallback, which a game engine has no need of.
        Stream.concat(compilation.warnings().stream(), compilation.errors().stream())
                .forEach(warning -> console.notice("Warning: " + warning));
        output.write(console, null, out -> out.write(json));
    }
}
