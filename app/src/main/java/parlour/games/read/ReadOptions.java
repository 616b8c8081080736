package parlour.games.read;

import java.util.List;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import parlour.games.Aliases;
import parlour.games.Column;
import parlour.games.Sense;

/**
 * How to read a list of games.
 *
 * @param nameColumn the column of names, or empty to detect it
 * @param tagColumns the columns of tags, or none to detect them; one written {@code +Platform} joins those detected
 * @param senses what other columns mean, where that is not to be worked out
 * @param keep which other columns are worth the memory; a meaning is found only among those
 * @param needsTags whether a file with no column of tags is refused
 * @param limit the most bytes that the file may unpack to
 * @param progress told how many of the file's own bytes have been read so far
 */
public record ReadOptions(
        String nameColumn,
        List<String> tagColumns,
        List<Sense> senses,
        Predicate<String> keep,
        Aliases aliases,
        boolean needsTags,
        long limit,
        LongConsumer progress) {
    /** Detects everything, keeps everything, and reads up to 2 GB. */
    public static final ReadOptions DEFAULT =
            new ReadOptions("", List.of(), List.of(), column -> true, Aliases.NONE, true, 2L << 30, bytes -> {});

    /** These options with the columns chosen by the user. */
    public ReadOptions withColumns(String name, List<String> tags) {
        return new ReadOptions(name, tags, senses, keep, aliases, needsTags, limit, progress);
    }

    /** These options with meanings chosen by the user. */
    public ReadOptions withSenses(List<Sense> chosen) {
        return new ReadOptions(nameColumn, tagColumns, chosen, keep, aliases, needsTags, limit, progress);
    }

    /** Whether a column is wanted, or was given a meaning. */
    boolean needs(String column) {
        return keep.test(column)
                || senses.stream()
                        .flatMap(sense -> sense.columns().stream())
                        .anyMatch(typed -> Column.couldMean(typed, column));
    }

    /** These options, keeping only some of the other columns. */
    public ReadOptions keeping(Predicate<String> columns) {
        return new ReadOptions(nameColumn, tagColumns, senses, columns, aliases, needsTags, limit, progress);
    }

    /** These options, merging the tags that the user says are the same. */
    public ReadOptions withAliases(Aliases merged) {
        return new ReadOptions(nameColumn, tagColumns, senses, keep, merged, needsTags, limit, progress);
    }

    /** These options, accepting a file that has no tags. */
    public ReadOptions allowingNoTags() {
        return new ReadOptions(nameColumn, tagColumns, senses, keep, aliases, false, limit, progress);
    }

    /** These options with another limit. */
    public ReadOptions withLimit(long bytes) {
        return new ReadOptions(nameColumn, tagColumns, senses, keep, aliases, needsTags, bytes, progress);
    }

    /** These options, reporting progress. */
    public ReadOptions reporting(LongConsumer listener) {
        return new ReadOptions(nameColumn, tagColumns, senses, keep, aliases, needsTags, limit, listener);
    }

    boolean namesColumns() {
        return !nameColumn.isEmpty() || !tagColumns.isEmpty();
    }
}
