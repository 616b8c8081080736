package parlour.cli.story;

import parlour.cli.Console;
import parlour.cli.LibraryOption;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** The STORY argument and the {@code --library} option that goes with it. */
final class StoryArgument {
    static final String HELP =
            "An .ink, .json or Twine file, a story's folder, a name from the library, or - for standard input.";

    private final Console console;

    @Parameters(paramLabel = "STORY", description = HELP)
    private String story = "";

    @Mixin
    private LibraryOption library;

    StoryArgument(Console console) {
        this.console = console;
    }

    /** The argument as it was typed, for suggesting another command. */
    String typed() {
        return story;
    }

    /** An argument as it must be typed in a suggested command. */
    static String forShell(String argument) {
        return argument.matches("[\\p{L}\\p{N}_./:\\\\-]+") ? argument : '"' + argument + '"';
    }

    /** The story that it names. */
    StoryFile locate() {
        return StoryFile.locate(story, library.open(), console);
    }
}
