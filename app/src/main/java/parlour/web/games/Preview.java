package parlour.web.games;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import parlour.app.CatalogImport;
import parlour.games.Catalog;
import parlour.games.Game;
import parlour.games.Meaning;
import parlour.games.Sense;
import parlour.games.read.ColumnsException;
import parlour.games.read.ReadReport;

/**
 * What importing an uploaded list would give.
 *
 * @param columns all of the file's columns, or none if its format has no columns
 * @param chosenName the column of names, if the host chose one
 * @param games its first few
 * @param outcome what reading found, unless the columns must be chosen first
 * @param problem why they must, or empty
 */
public record Preview(
        List<String> columns,
        String nameColumn,
        String chosenName,
        List<String> tagColumns,
        List<Game> games,
        Optional<CatalogImport.Outcome> outcome,
        String problem) {
    private static final int GAMES_SHOWN = 8;

    /** The meanings that were found or chosen. */
    public List<Sense> senses() {
        return outcome.map(read -> read.reading().catalog().senses()).orElse(List.of());
    }

    /** What one of the first games comes to, such as "Players 2-4". */
    public List<String> facts(int game) {
        Catalog catalog = outcome.orElseThrow().reading().catalog();
        return Arrays.stream(Meaning.values())
                .flatMap(meaning -> catalog.fact(meaning).stream())
                .filter(fact -> !fact.text(game).isEmpty())
                .map(fact -> fact.name() + ": " + fact.text(game))
                .toList();
    }

    static Preview of(CatalogImport list) {
        List<Game> games = new ArrayList<>();
        String chosenName = list.options().nameColumn();
        try {
            CatalogImport.Outcome outcome = list.read(game -> {
                if (games.size() < GAMES_SHOWN) {
                    games.add(game);
                }
            });
            ReadReport report = outcome.reports().get(0);
            List<String> tags =
                    report.tagColumns().stream().map(ReadReport.TagColumn::name).toList();
            List<String> columns = new ArrayList<>();
            if (!report.nameColumn().isEmpty()) {
                columns.add(report.nameColumn());
                columns.addAll(tags);
                columns.addAll(report.otherColumns());
            }
            return new Preview(columns, report.nameColumn(), chosenName, tags, games, Optional.of(outcome), "");
        } catch (ColumnsException e) {
            return new Preview(
                    e.columns(),
                    chosenName,
                    chosenName,
                    list.options().tagColumns(),
                    List.of(),
                    Optional.empty(),
                    e.problem());
        }
    }
}
