package parlour.cli.games;

import java.util.List;
import parlour.cli.Console;
import parlour.cli.FormatOption;
import parlour.cli.Style;
import parlour.games.Catalog;
import parlour.games.TagCount;
import parlour.text.Json;
import parlour.text.Plural;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code parlour games tags}. */
@Command(
        name = "tags",
        description = "List the tags, each with its number of games.",
        footer = {"", "Example:", "  parlour games tags --catalog steam.csv"})
final class TagsCommand implements Runnable {
    private final Console console;

    @Mixin
    private CatalogOptions catalogs;

    @Mixin
    private FormatOption format;

    TagsCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        Catalog catalog = catalogs.load(column -> false);
        catalogs.requireTags(catalog);
        List<TagCount> tags = catalog.tags();
        if (format.isJson()) {
            console.json(Json.object("games", catalog.size(), "tags", Listing.json(tags)));
            return;
        }
        console.say(Style.BOLD.on(Plural.of(catalog.size(), "game") + ", " + Plural.of(tags.size(), "tag") + ":"));
        int width = Plural.grouped(catalog.size()).length();
        for (TagCount tag : tags) {
            String count = Plural.grouped(tag.games());
            console.print(Style.DIM
                    .on(" ".repeat(width - count.length()) + count + "  ")
                    .then(tag.tag()));
        }
    }
}
