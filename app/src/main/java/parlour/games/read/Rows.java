package parlour.games.read;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import parlour.games.CatalogBuilder;
import parlour.games.Game;
import parlour.text.BadInputException;

/** Takes the rows of a file, holds the first ones back to learn its layout, and passes them on as games. */
final class Rows {
    private static final int SAMPLE_ROWS = 3000;
    private static final long SAMPLE_SIZE = 8L << 20;

    private final String file;
    private final ReadOptions options;
    private final Consumer<Game> games;
    private final @Nullable CatalogBuilder builder;
    private final ColumnRoles roles;
    private final Notes notes = new Notes();
    private final Set<String> columns = new LinkedHashSet<>();
    private final List<Row> sample = new ArrayList<>();
    private long sampleSize;
    private String usualSeparator = "";
    private @Nullable ColumnMapping layout;
    private int count;

    /** {@code builder} is where the games end up, if they may be put there directly. */
    Rows(String file, ReadOptions options, Consumer<Game> games, @Nullable CatalogBuilder builder) {
        this.builder = builder;
        this.file = file;
        this.options = options;
        this.games = games;
        this.roles = new ColumnRoles(options);
    }

    ColumnRoles roles() {
        return roles;
    }

    Notes notes() {
        return notes;
    }

    /** Says what this format's exporter is known to put between tags. */
    void expectSeparator(String separator) {
        usualSeparator = separator;
    }

    /** A quicker way for a table's rows, once the layout is known. */
    @Nullable
    UsualRows shortcut(List<String> names, List<String> headings) {
        return layout == null || builder == null || !layout.columns().containsAll(names)
                ? null
                : new UsualRows(names, headings, layout, builder);
    }

    /** Counts a game that took the shortcut. */
    void countOne() {
        count++;
    }

    /** Adds a JSON object or an XML element. */
    void add(long line, Datum.Fields entry) {
        add(Row.of(line, entry, roles));
    }

    void add(Row row) {
        long size = 0;
        boolean blank = true;
        for (Datum cell : row.cells().values()) {
            size += cell.size();
            blank &= cell.isBlank();
        }
        if (size > Input.RECORD_LIMIT) {
            throw Input.recordTooLarge(file + ":" + row.line());
        }
        if (blank) {
            notes.add("Skipped", "record", "with no name", row.line());
        } else if (layout != null) {
            pass(layout, row);
        } else {
            columns.addAll(row.cells().keySet());
            sample.add(row);
            sampleSize += size + 32L * row.cells().size();
            if (sample.size() >= SAMPLE_ROWS || sampleSize >= SAMPLE_SIZE) {
                learn();
            }
        }
    }

    /** Ends the file, and refuses it if it gave no games or no tags. */
    ReadReport finish(String format) {
        if (layout == null && sample.isEmpty()) {
            throw noGames();
        }
        ColumnMapping learnt = layout == null ? learn() : layout;
        for (String missing : roles.missingFrom(learnt.columns())) {
            throw ColumnsException.missing(file, missing, learnt.columns());
        }
        if (learnt.tagColumns().isEmpty() && options.needsTags()) {
            throw ColumnsException.noTags(file, learnt.columns());
        }
        if (count == 0) {
            throw noGames();
        }
        return new ReadReport(
                file,
                format,
                count,
                learnt.nameColumn(),
                learnt.tagColumns(),
                learnt.otherColumns(),
                List.of(),
                notes.sentences());
    }

    private BadInputException noGames() {
        return new BadInputException((file + " has no games in it. " + String.join(" ", notes.sentences())).strip());
    }

    private ColumnMapping learn() {
        ColumnMapping learnt = new ColumnMapping(file, roles, options::needs, usualSeparator, notes);
        learnt.learn(columns, sample);
        sample.forEach(row -> pass(learnt, row));
        sample.clear();
        layout = learnt;
        return learnt;
    }

    private void pass(ColumnMapping learnt, Row row) {
        Optional<Game> game = learnt.game(row);
        if (game.isEmpty()) {
            notes.add("Skipped", "record", "with no name", row.line());
        } else if (isTotal(game.get())) {
            notes.add("Skipped", "row", "of totals", row.line());
        } else {
            count++;
            games.accept(game.get());
        }
    }

    private static boolean isTotal(Game game) {
        return game.tags().stream().allMatch(ColumnWords::isCode) && ColumnWords.isIn("totals", game.name());
    }
}
