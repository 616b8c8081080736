package parlour.games.read;

import java.util.Collection;
import java.util.List;
import parlour.text.BadInputException;
import parlour.text.Spelling;

/** A file was readable, but the user must say which of its columns to use. */
public final class ColumnsException extends BadInputException {
    /** How to get a list that has tags, from each place that people keep their games. */
    public static final List<String> WAYS_TO_TAGS = List.of(
            "Steam: export a CSV with tags at lorenzostanco.com/lab/steam, or borrow from a dump of the store",
            "Playnite: export with the add-on Library Exporter Advanced, and tick Genres, Tags and Features",
            "GOG Galaxy: run the GOG Galaxy Export Script with -a, and import its gameDB.csv",
            "BoardGameGeek: borrow from a dump with mechanics, such as Board Games on Kaggle");

    private static final long serialVersionUID = 1L;
    private static final int MOST_LISTED = 60;

    private final String problem;
    private final String[] columns;

    private ColumnsException(String problem, Collection<String> columns, String advice) {
        super(problem + " Its columns are " + Notes.some(List.copyOf(columns), MOST_LISTED) + "." + advice);
        this.problem = problem;
        this.columns = columns.toArray(String[]::new);
    }

    static ColumnsException noNames(String file, Collection<String> columns) {
        return new ColumnsException(
                file + " has no column of game names.",
                columns,
                " Pick one with --name-column or, if those are not headings, add a first row such as Name,Tags.");
    }

    static ColumnsException noTags(String file, Collection<String> columns) {
        return new ColumnsException(
                file + " has no column of tags.",
                columns,
                """
                 Pick some with --tag-columns,
                or borrow tags from another list: parlour games import FILE --tags-from OTHER
                To get a list that has tags:
                """ + String.join("\n", WAYS_TO_TAGS).indent(2).stripTrailing());
    }

    static ColumnsException missing(String file, String column, Collection<String> columns) {
        return new ColumnsException(
                file + " has no column called \"" + column + "\"." + Spelling.didYouMean(column, columns), columns, "");
    }

    /** What is wrong, without the advice that is meant for the command line. */
    public String problem() {
        return problem;
    }

    /** The columns to choose from. */
    public List<String> columns() {
        return List.of(columns);
    }
}
