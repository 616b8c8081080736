package parlour.story.check.sets;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.story.check.turn.Arrival;
import parlour.story.check.turn.Ply;
import parlour.story.run.Dice;

/** The choices, answers and draws that a search by sets says lead somewhere, for real play to confirm. */
public final class Itinerary {
    private final List<Ply> plies = new ArrayList<>(List.of(Ply.ON));
    private final Map<Integer, Deque<Integer>> draws = new HashMap<>();
    private int offers;
    private int picked;

    Itinerary() {}

    /** Each move, from the one that starts the story. */
    public List<Ply> plies() {
        return plies;
    }

    /** Dice for playing it once. A draw that does not matter gives its least. */
    public Dice dice() {
        return draw -> {
            Deque<Integer> left = draws.get(draw.address());
            int outcome = left == null || left.isEmpty() ? draw.min() : left.remove();
            return Math.max(draw.min(), Math.min(draw.max(), outcome));
        };
    }

    void follow(Station from, Transition.Script script) {
        if (from.arrival == Arrival.CHOICES) {
            plies.add(new Ply(picked, null));
            offers = 0;
        } else if (from.arrival == Arrival.TYPING) {
            plies.add(new Ply(0, script.typed()));
        }
        picked = script.pick() < 0 ? picked : offers + script.pick();
        offers += script.offers();
        script.draws()
                .forEach(drawn -> draws.computeIfAbsent(drawn.address(), unused -> new ArrayDeque<>())
                        .add(drawn.outcome()));
    }
}
