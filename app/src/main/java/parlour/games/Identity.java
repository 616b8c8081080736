package parlour.games;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What tells a game from another with the same title.
 *
 * @param owner the store or site that gave the id, or empty if it could be anyone's
 * @param id empty if it has none
 * @param year when it came out, or 0
 */
public record Identity(String owner, String id, int year) {
    /** The columns that hold ids, best first, and whose ids they are. */
    private static final List<Map.Entry<String, String>> ID_COLUMNS = List.of(
            Map.entry("appid", "steam"),
            Map.entry("steamappid", "steam"),
            Map.entry("steamid", "steam"),
            Map.entry("objectid", "bgg"),
            Map.entry("bggid", "bgg"),
            Map.entry("gameid", ""),
            Map.entry("id", ""));

    private static final List<String> YEAR_COLUMNS = List.of(
            "yearpublished",
            "releaseyear",
            "releasedate",
            "released",
            "published",
            "year",
            "jahr",
            "erscheinungsjahr",
            "erscheinungsdatum",
            "annee",
            "datedesortie",
            "ano",
            "anno");
    private static final List<String> STORE_COLUMNS = List.of("source", "sources");
    private static final Pattern YEAR = Pattern.compile("(?<!\\d)(?:1[89]|20)\\d\\d");
    private static final Pattern ID = Pattern.compile("([1-9]\\d{0,17})(?:\\.0)?");

    /** Whether a column helps to tell games apart. */
    public static boolean needs(String column) {
        String letters = Folding.letters(column);
        return YEAR_COLUMNS.contains(letters)
                || STORE_COLUMNS.contains(letters)
                || letters.equals("bggrank")
                || ID_COLUMNS.stream().anyMatch(id -> id.getKey().equals(letters));
    }

    /** The identity in a game's other columns. */
    static Identity of(Map<String, String> details) {
        Map<String, String> cells = new HashMap<>();
        details.forEach((column, value) -> cells.put(Folding.letters(column), value));
        int year = 0;
        for (String column : YEAR_COLUMNS) {
            Matcher found = YEAR.matcher(cells.getOrDefault(column, ""));
            year = year == 0 && found.find() ? Integer.parseInt(found.group()) : year;
        }
        for (Map.Entry<String, String> column : ID_COLUMNS) {
            Matcher id = ID.matcher(cells.getOrDefault(column.getKey(), ""));
            if (id.matches()) {
                String owner = column.getValue();
                if (owner.isEmpty() && cells.containsKey("bggrank")) {
                    owner = "bgg";
                } else if (column.getKey().equals("gameid")) {
                    // Playnite's GameId is whatever number the store in its Source column uses.
                    owner = Folding.letters(cells.getOrDefault("source", cells.getOrDefault("sources", "")));
                }
                return new Identity(owner, id.group(1), year);
            }
        }
        return new Identity("", "", year);
    }

    /** Whether one store or site gives both the same id. */
    boolean isSurely(Identity other) {
        return !owner.isEmpty() && owner.equals(other.owner) && id.equals(other.id);
    }

    /**
     * How likely a game with the same title is to be the same game: 0 if it cannot be, and more for each thing that
     * agrees. Lists disagree by a year about one game, and a board game is no video game.
     */
    int likeness(Identity other) {
        if (isSurely(other)) {
            return 4;
        }
        boolean owned = !owner.isEmpty() && !other.owner.isEmpty();
        if (owned && (owner.equals(other.owner) || owner.equals("bgg") || other.owner.equals("bgg"))) {
            return 0;
        }
        return year == 0 || other.year == 0 ? 1 : year == other.year ? 3 : Math.abs(year - other.year) == 1 ? 2 : 0;
    }
}
