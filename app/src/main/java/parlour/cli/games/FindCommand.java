package parlour.cli.games;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import parlour.cli.Console;
import parlour.games.Catalog;
import parlour.games.Column;
import parlour.games.ColumnChoice;
import parlour.games.Condition;
import parlour.games.Evening;
import parlour.games.Heading;
import parlour.games.Query;
import parlour.games.Query.Term;
import parlour.games.SearchResult;
import parlour.games.Sorting;
import parlour.games.TypedQuery;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code parlour games find}. */
@Command(
        name = "find",
        description =
                "List the games that suit your players and time, or have all of some tags. With nothing to look for, it asks.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footer = {
            "",
            "Examples:",
            "  parlour games find --players 5 --minutes 45 --age 8",
            "  parlour games find adventure arcade",
            "  parlour games find co-op puzzle --not horror --catalog steam.csv",
            "  parlour games find 4 players 30 min --where 'price<=10' --random"
        })
final class FindCommand implements Runnable {
    private enum Format {
        TEXT,
        JSON,
        CSV
    }

    private static final int SHORTLIST = 20;

    private final Console console;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "TAG", description = "A tag that a game must have.")
    private List<String> tags = new ArrayList<>();

    @Option(names = "--players", paramLabel = "N", description = "How many are playing.")
    private @Nullable Integer players;

    @Option(names = "--minutes", paramLabel = "N", description = "The longest that it may take.")
    private @Nullable Integer minutes;

    @Option(names = "--age", paramLabel = "N", description = "How old the youngest player is.")
    private @Nullable Integer age;

    @Option(names = "--unknown", description = "List the games that might fit, but do not say.")
    private boolean unknown;

    @Option(names = "--not", paramLabel = "TAG", description = "A tag that it must not have.")
    private List<String> excluded = new ArrayList<>();

    @Option(names = "--any", paramLabel = "A,B", description = "Tags of which it must have at least one.")
    private List<String> groups = new ArrayList<>();

    @Option(names = "--name", paramLabel = "TEXT", description = "Text that its name must contain.")
    private String name = "";

    @Option(
            names = "--where",
            paramLabel = "COLUMN=VALUE",
            description = "What another column must say. Also != < <= > >= and ~ (contains).")
    private List<String> where = new ArrayList<>();

    @Option(names = "--like", paramLabel = "GAME", description = "Rank games by the tags they share with this one.")
    private String like = "";

    @Option(names = "--random", description = "Pick one of the matches for tonight.")
    private boolean random;

    @Option(names = "--seed", paramLabel = "N", description = "Make the same random pick every time.")
    private @Nullable Long seed;

    @Option(names = "--sort", paramLabel = "COLUMN", description = "Order by name or a column; COLUMN:desc reverses.")
    private String sort = "";

    @Option(
            names = "--show",
            paramLabel = "A,B",
            split = ",",
            hideParamSyntax = true,
            description = "Other columns to show.")
    private List<String> show = new ArrayList<>();

    @Option(
            names = "--limit",
            paramLabel = "N",
            description = "List no more than N (default: all, or 20 of a shortlist).")
    private @Nullable Integer limit;

    @Option(names = "--count", description = "Print only the number of matches.")
    private boolean count;

    @Option(names = "--format", paramLabel = "text|json|csv", description = "How to write the result (default: text).")
    private Format format = Format.TEXT;

    @Mixin
    private CatalogOptions catalogs;

    FindCommand(Console console) {
        this.console = console;
    }

    @Override
    public void run() {
        if (limit != null && limit < 0) {
            throw new ParameterException(spec.commandLine(), "--limit cannot be less than 0.");
        }
        Evening evening = new Evening(asked("--players", players), asked("--minutes", minutes), asked("--age", age));
        List<Condition> conditions = where.stream().map(Condition::parse).toList();
        List<String> used = new ArrayList<>(show);
        conditions.forEach(condition -> used.add(condition.column()));
        if (!sort.isBlank()) {
            used.add(Sorting.parse(sort).column());
        }
        boolean asks = !evening.isAsked() && asks();
        boolean meanings = asks || evening.isAsked() || !used.isEmpty() || TypedQuery.mayNameAnEvening(tags);
        Catalog catalog = catalogs.load(column -> meanings
                && (Heading.mayMatter(column) || used.stream().anyMatch(typed -> Column.couldMean(typed, column))));
        if (asks) {
            catalogs.requireTags(catalog);
        }
        Optional<Query> tagged = asks ? new TagPrompt(console, catalog).ask() : Optional.of(tagged(catalog));
        if (tagged.isPresent()) {
            Query query = new Query(
                    tagged.get().terms(),
                    name,
                    conditions,
                    evening.or(tagged.get().evening()));
            if (!query.terms().isEmpty()) {
                catalogs.requireTags(catalog);
            }
            SearchResult answer = new SearchResult(catalog, query, like, sort);
            print(unknown ? answer.unknown() : answer, catalog, new ColumnChoice(catalog).shown(show, query, sort));
        }
    }

    private int asked(String option, @Nullable Integer number) {
        if (number != null && number < 1) {
            throw new ParameterException(spec.commandLine(), option + " cannot be less than 1.");
        }
        return number == null ? 0 : number;
    }

    private boolean asks() {
        boolean narrowed = !(String.join("", tags) + name + like).isBlank()
                || !excluded.isEmpty()
                || !groups.isEmpty()
                || !where.isEmpty();
        boolean shaped =
                random || count || limit != null || !sort.isEmpty() || !show.isEmpty() || format != Format.TEXT;
        return !narrowed && !shaped && !catalogs.readsStandardInput();
    }

    private Query tagged(Catalog catalog) {
        Query query = TypedQuery.parse(tags, catalog);
        for (String group : groups) {
            query = query.and(new Term(TypedQuery.list(group, catalog), false));
        }
        for (String list : excluded) {
            for (String tag : TypedQuery.list(list, catalog)) {
                query = query.and(Term.without(tag));
            }
        }
        return query;
    }

    private void print(SearchResult answer, Catalog catalog, List<Column> columns) {
        boolean ranked = !like.isBlank() || (answer.query().evening().isAsked() && format == Format.TEXT);
        int most = limit != null ? limit : ranked ? SHORTLIST : Integer.MAX_VALUE;
        int[] games = random && !count
                ? answer.pick(seed == null ? new SplittableRandom() : new SplittableRandom(seed), 0)
                : answer.first(count ? 0 : most);
        Listing listing = new Listing(console, catalog, answer, games, columns);
        if (format == Format.JSON) {
            listing.json();
        } else if (count) {
            console.print(Integer.toString(answer.matches().count()));
        } else if (format == Format.CSV) {
            listing.csv();
        } else {
            listing.text(random);
        }
        listing.advise(format == Format.TEXT && !count && !random);
    }
}
