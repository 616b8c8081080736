package parlour.story.play;

import java.util.ArrayList;
import java.util.List;

/**
 * The latest turns of a game. Old ones drop off the top, so that a long game takes no more memory than a short one.
 *
 * @param newest the last turn in full, even if it cleared away its own first lines
 * @param weight the sum of the turns' weights
 */
record Scrollback(List<Turn> turns, Turn newest, int weight, Ambience ambience) {
    private static final int MOST_TURNS = 100;
    private static final int MOST_WEIGHT = 200_000;

    static Scrollback of(Turn opening) {
        return new Scrollback(List.of(), opening, 0, Ambience.NONE).with(opening);
    }

    Scrollback with(Turn turn) {
        int lastClear =
                turn.paragraphs().stream().map(Paragraph::clears).toList().lastIndexOf(true);
        if (lastClear >= 0) {
            Turn cleared = new Turn(
                    "", turn.paragraphs().subList(lastClear, turn.paragraphs().size()), turn.prompt(), turn.address());
            return new Scrollback(List.of(cleared), turn, cleared.weight(), ambience.after(turn));
        }
        int total = weight + turn.weight();
        int from = 0;
        while (from < turns.size() && (total > MOST_WEIGHT || turns.size() - from >= MOST_TURNS)) {
            total -= turns.get(from++).weight();
        }
        List<Turn> kept = new ArrayList<>(turns.subList(from, turns.size()));
        kept.add(turn);
        return new Scrollback(List.copyOf(kept), turn, total, ambience.after(turn));
    }
}
