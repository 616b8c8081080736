package parlour.room;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** Shares out a round's slots as evenly as it can while players come and go. */
final class Dealer {
    private final List<Slot> slots;
    private final List<Player> players;
    private final RandomGenerator random;
    private final Map<Integer, Integer> held = new HashMap<>();

    Dealer(List<Slot> slots, List<Player> players, RandomGenerator random) {
        this.slots = new ArrayList<>(slots);
        this.players = players;
        this.random = random;
        slots.forEach(slot -> held.merge(slot.player(), 1, Integer::sum));
    }

    List<Slot> slots() {
        return slots;
    }

    int heldBy(Player player) {
        return held.getOrDefault(player.id(), 0);
    }

    /** Adds a sheet's worth of slots, not yet dealt. */
    void addSheet(int size) {
        slots.addAll(Collections.nCopies(size, Slot.UNDEALT));
    }

    /** Gives each empty slot that no player holds to whoever has had fewest. */
    void dealLoose() {
        List<Integer> loose = new ArrayList<>(IntStream.range(0, slots.size())
                .filter(index -> isLoose(slots.get(index)))
                .boxed()
                .toList());
        while (!loose.isEmpty() && !players.isEmpty()) {
            give(
                    loose.remove(random.nextInt(loose.size())),
                    Collections.min(players, Comparator.comparingInt(this::heldBy)));
        }
    }

    /** Moves spare slots to a latecomer. The first that a player owes is on their screen, so it is never spare. */
    void shareWith(Player latecomer) {
        while (true) {
            Map<Integer, Integer> owed = new HashMap<>();
            int best = -1;
            int most = heldBy(latecomer) + 1;
            for (int index = 0; index < slots.size(); index++) {
                Slot slot = slots.get(index);
                if (!slot.isFilled() && owed.merge(slot.player(), 1, Integer::sum) > 1) {
                    int holds = held.getOrDefault(slot.player(), 0);
                    if (holds > most) {
                        best = index;
                        most = holds;
                    }
                }
            }
            if (best < 0) {
                return;
            }
            give(best, latecomer);
        }
    }

    private boolean isLoose(Slot slot) {
        return !slot.isFilled() && players.stream().noneMatch(player -> player.id() == slot.player());
    }

    private void give(int index, Player player) {
        held.merge(slots.get(index).player(), -1, Integer::sum);
        held.merge(player.id(), 1, Integer::sum);
        slots.set(index, slots.get(index).dealtTo(player.id()));
    }
}
