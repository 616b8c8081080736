package parlour.games.read;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.games.Folding;

/** Decides by their names which columns hold names and which hold tags, letting the user overrule it. */
final class ColumnRoles {
    private final String chosenName;
    private final List<String> chosenTags = new ArrayList<>();
    private final Map<String, Boolean> tagLike = new HashMap<>();
    private final boolean detectsTags;

    ColumnRoles(ReadOptions options) {
        chosenName = options.nameColumn().strip();
        boolean adding = true;
        for (String column : options.tagColumns()) {
            adding &= column.strip().startsWith("+");
            chosenTags.add(column.strip().replaceFirst("^\\+", ""));
        }
        detectsTags = adding;
    }

    /** How surely a column holds the names; the lowest rank wins. */
    int nameRank(String column) {
        if (chosenName.isEmpty()) {
            return ColumnWords.nameRank(column);
        }
        return same(column, chosenName) ? 0 : ColumnWords.NOT_A_NAME;
    }

    boolean isName(String column) {
        return nameRank(column) != ColumnWords.NOT_A_NAME;
    }

    /** Whether a column is the name by the user's choice, or by a word that can mean nothing else. */
    boolean isSureName(String column) {
        return isName(column) && (!chosenName.isEmpty() || ColumnWords.isSureName(column));
    }

    /** The columns that might hold the names, best first. */
    List<String> names(Collection<String> columns) {
        return columns.stream()
                .filter(this::isName)
                .sorted(Comparator.comparingInt(this::nameRank))
                .toList();
    }

    boolean mayHoldTags(String column) {
        return tagLike.computeIfAbsent(
                column, unused -> isChosenForTags(column) || (detectsTags && ColumnWords.holdsTags(column)));
    }

    boolean isChosenForTags(String column) {
        return chosenTags.stream().anyMatch(chosen -> same(column, chosen));
    }

    boolean detectsName() {
        return chosenName.isEmpty();
    }

    boolean detectsTags() {
        return detectsTags;
    }

    /** The columns that the user asked for and that are not among these. */
    List<String> missingFrom(Collection<String> columns) {
        List<String> missing = new ArrayList<>(chosenTags);
        missing.add(0, chosenName);
        missing.removeIf(chosen -> chosen.isEmpty() || columns.stream().anyMatch(column -> same(column, chosen)));
        return missing;
    }

    private static boolean same(String column, String chosen) {
        return Folding.letters(column).equals(Folding.letters(chosen));
    }
}
