package parlour.cli.games;

import java.io.IOException;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import parlour.cli.Console;
import parlour.cli.Style;
import parlour.games.Catalog;
import parlour.games.Column;
import parlour.games.Likeness;
import parlour.games.Merger;
import parlour.games.SafeCsv;
import parlour.games.SearchResult;
import parlour.games.TagCount;
import parlour.text.Json;
import parlour.text.Plural;
import parlour.text.Printable;
import parlour.text.TextFiles;

/** Writes out the games that a search found, for a person, a program or a spreadsheet. */
final class Listing {
    private static final int WIDEST_NAME = 40;
    private static final int NAMES_MEASURED = 1000;
    private static final int TAGS_OFFERED = 8;
    private static final int SCREENFUL = 20;

    private final Console console;
    private final Catalog catalog;
    private final SearchResult answer;
    private final int[] games;
    private final List<Column> columns;

    Listing(Console console, Catalog catalog, SearchResult answer, int[] games, List<Column> columns) {
        this.console = console;
        this.catalog = catalog;
        this.answer = answer;
        this.games = games;
        this.columns = columns;
    }

    void text(boolean picked) {
        int count = answer.matches().count();
        String ending = count == 0
                ? ""
                : picked ? ". Tonight, play:" : games.length < count ? ". The first " + games.length + ":" : ":";
        console.say(Style.BOLD.on(answer.headline() + ending));
        int width = 0;
        for (int i = 0; i < Math.min(games.length, NAMES_MEASURED); i++) {
            width = Math.max(width, Math.min(catalog.name(games[i]).length(), WIDEST_NAME));
        }
        boolean terminal = console.isTerminal();
        for (int game : games) {
            String name = catalog.name(game);
            String about = about(game);
            String start = about.isEmpty() ? name : name + " ".repeat(Math.max(0, width - name.length()) + 2);
            if (terminal) {
                console.print(Style.ACCENT
                        .on(start)
                        .then(Style.DIM.on(clipped(about, console.width() - start.length() - wideCharacters(name)))));
            } else {
                console.print(start.concat(about));
            }
        }
        if (terminal && games.length > SCREENFUL) {
            console.say(Style.BOLD.on(answer.headline() + "."));
        }
    }

    void json() {
        // A million games are described one at a time, as they are written.
        Iterable<Object> described =
                () -> Arrays.stream(games).mapToObj(this::json).iterator();
        console.json(Json.object(
                "count", answer.matches().count(),
                "unknown", answer.matches().unknown().count(),
                "games", described,
                "narrowBy", json(answer.matches().narrowBy())));
    }

    /** Tags with their counts, as JSON has them. */
    static List<?> json(List<TagCount> tags) {
        return tags.stream()
                .map(tag -> Json.object("tag", tag.tag(), "games", tag.games()))
                .toList();
    }

    void csv() {
        try {
            SafeCsv.write(console.out(), catalog, games, columns);
        } catch (IOException e) {
            throw TextFiles.cannotWrite("the results", e);
        }
    }

    /** Says on standard error what might be tried next. */
    void advise(boolean narrowing) {
        answer.offer().ifPresent(offer -> console.notice(offer + ". To see them, add --unknown."));
        answer.gaps()
                .forEach(meaning -> console.notice("No column seems to give the " + meaning.key()
                        + ". If one does, name it with --means " + meaning.key() + "=COLUMN."));
        answer.likeness().flatMap(Likeness::doubt).ifPresent(console::notice);
        for (SearchResult.Hint hint : answer.hints()) {
            console.notice(hint.inWords());
        }
        if (answer.matches().count() == 0) {
            answer.drop().ifPresent(drop -> console.notice(drop.inWords()));
        } else if (narrowing) {
            List<TagCount> tags = answer.matches().narrowBy();
            StringJoiner offer = new StringJoiner(", ", "Narrow by: ", "");
            for (TagCount tag : tags.subList(0, Math.min(tags.size(), TAGS_OFFERED))) {
                String next = tag.tag() + " (" + Plural.grouped(tag.games()) + ")";
                if (console.isTerminal()
                        && offer.length() + next.length() + 2 >= console.width()
                        && !tag.equals(tags.get(0))) {
                    break;
                }
                offer.add(next);
            }
            if (!tags.isEmpty()) {
                console.notice(offer.toString());
            }
        }
    }

    private String about(int game) {
        StringJoiner about = new StringJoiner(" · ");
        for (Column column : columns) {
            if (!column.text(game).isEmpty()) {
                about.add(column.name() + ": " + column.text(game));
            }
        }
        Likeness likeness = answer.likeness().orElse(null);
        List<String> tags = likeness == null ? catalog.tagsOf(game) : likeness.shared(game);
        if (!tags.isEmpty()) {
            about.add((likeness == null ? "" : "shares ").concat(String.join(", ", tags)));
        }
        return about.toString();
    }

    private Object json(int game) {
        Map<String, @Nullable Object> json = Json.object("name", catalog.name(game), "tags", catalog.tagsOf(game));
        answer.likeness().ifPresent(likeness -> json.put("shares", likeness.shared(game)));
        List<String> sources = Merger.sources(catalog, game);
        if (!sources.isEmpty()) {
            json.put("sources", sources);
        }
        if (!columns.isEmpty()) {
            Map<String, String> cells = new LinkedHashMap<>();
            columns.forEach(column -> cells.put(column.name(), column.text(game)));
            json.put("columns", cells);
        }
        return json;
    }

    /** Chinese, Japanese and Korean characters take two columns each. */
    private static int wideCharacters(String text) {
        return (int) text.chars().filter(c -> c >= 0x2E80).count();
    }

    private static String clipped(String text, int width) {
        return Printable.shortened(text, Math.max(width - 1, 1));
    }
}
