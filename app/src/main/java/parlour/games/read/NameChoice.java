package parlour.games.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Chooses between columns whose headings could all mean the game's name, by what they hold. */
final class NameChoice {
    /** Longer than the numbers that are titles, such as 1942 and 2048. */
    private static final Pattern ID = Pattern.compile("\\d{6,}|[-\\p{XDigit}]{24,}|https?://\\S+");

    private NameChoice() {}

    /**
     * The column of names, and then any that stand in for it where it is empty.
     *
     * @param candidates the likeliest heading first
     * @param cells the filled cells of each column in the first rows
     */
    static List<String> among(List<String> candidates, Map<String, List<Datum>> cells) {
        List<String> left = new ArrayList<>(candidates);
        left.removeIf(column -> holdsIds(cells.getOrDefault(column, List.of())));
        if (left.isEmpty()) {
            return List.of(candidates.get(0));
        }
        String best = left.get(0);
        for (String other : List.copyOf(left)) {
            List<Datum> ours = cells.getOrDefault(best, List.of());
            List<Datum> theirs = cells.getOrDefault(other, List.of());
            if (ours.isEmpty() && !theirs.isEmpty()) {
                best = other;
            } else if (namesOwners(ours, theirs)) {
                left.remove(best);
                best = other;
            }
        }
        left.remove(best);
        left.removeIf(column -> !ColumnWords.isSureName(column));
        left.add(0, best);
        return left;
    }

    /** Heroic's app_name is the store's id, though in dumps of Steam it is the title. */
    private static boolean holdsIds(List<Datum> cells) {
        long ids = cells.stream()
                .filter(cell -> cell instanceof Datum.Text text
                        && ID.matcher(text.text()).matches())
                .count();
        return ids * 3 > cells.size();
    }

    /** In a club's sheet of who has what, a few people under Name come again and again beside many under Game. */
    private static boolean namesOwners(List<Datum> cells, List<Datum> rival) {
        int different = Set.copyOf(cells).size();
        long titles = rival.stream()
                .distinct()
                .filter(cell -> cell instanceof Datum.Text text && !ColumnWords.isCode(text.text()))
                .count();
        return different * 2L <= Math.min(cells.size(), titles) && different > 0;
    }
}
