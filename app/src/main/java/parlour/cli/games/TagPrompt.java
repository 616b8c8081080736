package parlour.cli.games;

import java.util.List;
import java.util.Optional;
import parlour.cli.Console;
import parlour.cli.Style;
import parlour.games.Catalog;
import parlour.games.Query;
import parlour.games.TagCount;
import parlour.games.TypedQuery;
import parlour.text.Plural;

/** Shows a catalogue's tags and asks for one to four of them. */
final class TagPrompt {
    private static final int MOST_ASKED = 4;
    private static final int MOST_SHOWN = 100;

    private final Console console;
    private final Catalog catalog;

    TagPrompt(Console console, Catalog catalog) {
        this.console = console;
        this.catalog = catalog;
    }

    /** What was asked for, or nothing if the input ended first. */
    Optional<Query> ask() {
        List<String> tags = catalog.tags().stream().map(TagCount::tag).toList();
        List<String> shown = tags.stream()
                .limit(MOST_SHOWN)
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
        console.say(Style.BOLD.on("Tags: ").then(String.join(", ", shown)), 2);
        if (tags.size() > shown.size()) {
            console.say("Those are the commonest of " + Plural.of(tags.size(), "tag")
                    + ". To see them all: parlour games tags");
        }
        if (console.isTerminal()) {
            console.say(Style.DIM.on("Tab finishes a tag. A minus sign leaves one out, as in: puzzle -horror"));
        }
        while (true) {
            Optional<Query> query =
                    console.ask("Type one to four tags: ", tags).map(line -> TypedQuery.parse(line, catalog));
            int asked = query.map(each -> each.tags().size()).orElse(1);
            if ((asked >= 1 || query.orElseThrow().evening().isAsked()) && asked <= MOST_ASKED) {
                return query;
            }
            console.say(
                    asked == 0
                            ? "Please type at least one tag."
                            : "That is " + asked + " tags. Please type no more than four.");
        }
    }
}
