package parlour.cli.story;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import parlour.cli.Console;
import parlour.cli.OutputFile;
import parlour.library.Library;
import parlour.story.edit.StarterStory;
import parlour.text.BadInputException;
import parlour.text.Language;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code parlour story new}. */
@Command(
        name = "new",
        description = "Write a short starter story to NAME.ink, for you to change.",
        footer = {"", "Example:", "  parlour story new \"The Secret Cave\""})
final class NewCommand implements Runnable {
    private final Console console;

    @Parameters(paramLabel = "NAME", description = "The story's title, or the name of the .ink file to write.")
    private String name = "";

    @Mixin
    private OutputFile output;

    NewCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        boolean isFile = name.matches("(?i).*\\.ink");
        String title = isFile ? String.valueOf(Path.of(name).getFileName()).replaceFirst("....$", "") : name;
        if (Library.nameFor(title).isEmpty()) {
            throw new BadInputException("A story's name needs at least one letter or digit.");
        }
        Path usual = Path.of(isFile ? name : Library.nameFor(title) + ".ink");
        String starter = StarterStory.ink(Language.ENGLISH, title);
        output.write(console, usual, out -> out.write(starter.getBytes(StandardCharsets.UTF_8)));
        String file = output.named().orElse(usual).toString();
        if (!file.equals("-")) {
            console.notice("Change it in any text editor, and play it with: parlour story play "
                    + StoryArgument.forShell(file));
        }
    }
}
