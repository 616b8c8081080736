package parlour.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.games.Aliases;
import parlour.games.Borrowing;
import parlour.games.CatalogBuilder;
import parlour.games.Game;
import parlour.games.Identity;
import parlour.games.read.CatalogReader;
import parlour.games.read.ReadOptions;
import parlour.games.read.ReadReport;
import parlour.games.read.Source;
import parlour.library.CatalogShelf;
import parlour.text.BadInputException;

/**
 * A list of games on its way into the library.
 *
 * @param lender another list to borrow tags from
 */
public record CatalogImport(Source source, ReadOptions options, Optional<Source> lender) {
    /**
     * What reading found.
     *
     * @param reading the games as they will be searched, less any bulky columns
     * @param reports on the list, and then on the lender if there is one
     * @param unmatched the games that the lender had no tags for
     */
    public record Outcome(CatalogReader.Reading reading, List<ReadReport> reports, List<String> unmatched) {
        /** How many games the list has. */
        public int games() {
            return reports.get(0).games();
        }
    }

    /** Saves the games under a name. If anything is wrong with either list, the library stays as it was. */
    public Outcome saveTo(CatalogShelf shelf, String name, boolean replace) {
        List<Outcome> outcome = new ArrayList<>();
        shelf.save(
                name,
                games -> {
                    outcome.add(read(games));
                    return outcome.get(0).reading();
                },
                replace);
        return outcome.get(0);
    }

    /** Hands over the games as they would be saved. */
    public Outcome read(Consumer<Game> listener) {
        CatalogBuilder builder = new CatalogBuilder(Aliases.NONE);
        builder.dropBulkyColumnsExcept(column -> false);
        Consumer<Game> games = listener.andThen(builder::add);
        if (lender.isEmpty()) {
            ReadReport report = CatalogReader.stream(source, options.allowingNoTags(), games);
            if (!report.nameColumn().isEmpty()
                    && report.tagColumns().isEmpty()
                    && report.otherColumns().isEmpty()) {
                throw report.lackOfTags();
            }
            return new Outcome(CatalogReader.reading(builder, report), List.of(report), List.of());
        }
        List<Game> own = new ArrayList<>();
        List<ReadReport> reports = new ArrayList<>();
        reports.add(CatalogReader.stream(source, options.allowingNoTags(), own::add));
        ReadOptions lending = ReadOptions.DEFAULT.keeping(Identity::needs).reporting(options.progress());
        Borrowing borrowing =
                new Borrowing(own, offers -> reports.add(CatalogReader.stream(lender.get(), lending, offers)));
        if (borrowing.games().stream().allMatch(game -> game.tags().isEmpty())) {
            throw new BadInputException("None of the games in " + source.name() + " is in "
                    + lender.get().name() + ", so there are no tags to borrow.");
        }
        borrowing.games().forEach(games);
        return new Outcome(CatalogReader.reading(builder, reports.get(0)), reports, borrowing.unmatched());
    }
}
