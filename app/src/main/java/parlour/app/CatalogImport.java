package parlour.app;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import parlour.games.Borrowing;
import parlour.games.Game;
import parlour.games.read.CatalogReader;
import parlour.games.read.ReadOptions;
import parlour.games.read.Report;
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
     * @param reports on the list, and then on the lender if there is one
     * @param unmatched the games that the lender had no tags for
     */
    public record Outcome(List<Report> reports, List<String> unmatched) {
        /** How many games the list has. */
        public int games() {
            return reports.get(0).games();
        }
    }

    /** Saves the games under a name. If anything is wrong with either list, the library stays as it was. */
    public Outcome saveTo(CatalogShelf shelf, String name, boolean replace) {
        List<Outcome> outcome = new ArrayList<>();
        shelf.save(name, games -> outcome.add(read(games)), replace);
        return outcome.get(0);
    }

    /** Hands over the games as they would be saved. */
    public Outcome read(Consumer<Game> games) {
        if (lender.isEmpty()) {
            return new Outcome(List.of(CatalogReader.stream(source, options, games)), List.of());
        }
        List<Game> own = new ArrayList<>();
        List<Report> reports = new ArrayList<>();
        reports.add(CatalogReader.stream(source, options.allowingNoTags(), own::add));
        ReadOptions lending = ReadOptions.DEFAULT.keeping(Borrowing::isId).reporting(options.progress());
        Borrowing borrowing =
                new Borrowing(own, offers -> reports.add(CatalogReader.stream(lender.get(), lending, offers)));
        if (borrowing.games().stream().allMatch(game -> game.tags().isEmpty())) {
            throw new BadInputException("None of the games in " + source.name() + " is in "
                    + lender.get().name() + ", so there are no tags to borrow.");
        }
        borrowing.games().forEach(games);
        return new Outcome(reports, borrowing.unmatched());
    }
}
