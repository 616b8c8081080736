package parlour.room;

import java.util.Map;

/**
 * What went with a player whom the host removed, so that a slip can be undone.
 *
 * @param round the id of the copy that was being played, or empty
 * @param words those that they had given, by slot
 * @param vote the option that they wanted at that turn, or 0
 */
public record Removal(Player player, int turn, String round, Map<Integer, String> words, int vote) {
    public Removal {
        words = Map.copyOf(words);
    }

    Removal renamed(int id, String nickname) {
        return new Removal(player.renamed(id, nickname), turn, round, words, vote);
    }
}
