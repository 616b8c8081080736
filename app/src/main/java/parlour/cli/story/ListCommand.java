package parlour.cli.story;

import java.util.ArrayList;
import java.util.List;
import parlour.cli.Console;
import parlour.cli.FormatOption;
import parlour.cli.LibraryOption;
import parlour.cli.Style;
import parlour.cli.Styled;
import parlour.library.Library;
import parlour.library.Shelf;
import parlour.library.ShelvedStory;
import parlour.library.StoryShelf;
import parlour.text.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code parlour story list}. */
@Command(
        name = "list",
        description = "List the stories that come with Parlour and those in your library.",
        footer = {"", "Example:", "  parlour story list puzzle --not funny"})
final class ListCommand implements Runnable {
    private final Console console;

    @Parameters(paramLabel = "TAG", description = "Show only stories with all these tags.")
    private List<String> tags = new ArrayList<>();

    @Option(names = "--not", paramLabel = "TAG", description = "Leave out stories with this tag.")
    private List<String> excluded = new ArrayList<>();

    @Mixin
    private FormatOption format;

    @Mixin
    private LibraryOption libraryOption;

    ListCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Library library = libraryOption.open();
        StoryShelf shelf = new StoryShelf(library);
        List<String> query = new ArrayList<>(tags);
        excluded.forEach(tag -> query.add("-" + tag));
        List<ShelvedStory> stories = shelf.search(String.join(" ", query));
        if (format.isJson()) {
            console.json(Json.object(
                    "stories", stories.stream().map(ListCommand::json).toList()));
        } else if (stories.isEmpty()) {
            console.say("Sorry, no stories match your criteria");
            console.notice("The tags in use are: " + String.join(", ", shelf.tags()) + ".");
        } else {
            int width = stories.stream()
                            .mapToInt(story -> story.name().length())
                            .max()
                            .orElse(0)
                    + 2;
            stories.forEach(story -> print(story, width));
            console.notice(
                    "\nPlay one with: parlour story play NAME\nAdd your own to " + library.folder(Shelf.STORIES));
        }
    }

    private void print(ShelvedStory story, int width) {
        Styled name = Style.ACCENT
                .on(story.name())
                .then(" ".repeat(width - story.name().length()));
        if (story instanceof ShelvedStory.Broken broken) {
            console.print(name.then(Style.BAD.on("cannot be played:")));
            console.print(" ".repeat(width) + broken.firstProblem());
        } else {
            String storyTags = String.join(", ", story.cover().tags());
            console.say(
                    name.then(story.title()).then(Style.DIM.on(storyTags.isEmpty() ? "" : " (" + storyTags + ")")),
                    width);
        }
    }

    private static Object json(ShelvedStory story) {
        return Json.object(
                "name", story.name(),
                "title", story.title(),
                "author", story.cover().author(),
                "tags", story.cover().tags(),
                "problem", story instanceof ShelvedStory.Broken broken ? broken.problem() : null);
    }
}
