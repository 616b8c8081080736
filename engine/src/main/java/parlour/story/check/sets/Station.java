package parlour.story.check.sets;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import parlour.story.check.turn.Arrival;
import parlour.story.check.turn.EndingName;
import parlour.story.check.turn.Halt;
import parlour.story.run.Choice;
import parlour.story.run.State;

/**
 * A point where play can stand, with all of a state but its {@link Cells}. A menu of twenty choices has a million
 * subsets, so a station does not remember which were offered. Instead the choice is picked as soon as it is offered,
 * and the station remembers only that.
 */
final class Station {
    final int id;
    /** {@code CHOICES} once the picked choice is about to be taken. */
    final Arrival arrival;

    final Standing standing;
    /** The shared places that can still matter. The cells of the rest are 0. */
    final BitSet live;
    /** How far along its turn it is, from the outermost call inwards. */
    final int[] progress;

    final @Nullable Halt halt;
    final List<Transition> out = new ArrayList<>();
    final List<Transition> in = new ArrayList<>();
    /** Between them, these let through each state whose ways on are known. */
    final List<Transition> known = new ArrayList<>();

    /**
     * Where a turn has got to.
     *
     * @param state any state that stands there
     * @param gathered stand-ins for the choices offered so far, as many as the story can count
     * @param picked the choice that will be taken, unless that is still to come
     * @param variable the slot that text is asked for, if it is
     */
    record Standing(
            State state, List<Choice> gathered, @Nullable Choice picked, int variable, EndingName ending) {}

    Station(int id, Arrival arrival, Standing standing, BitSet live, int[] progress, @Nullable Halt halt) {
        this.id = id;
        this.arrival = arrival;
        this.standing = standing;
        this.live = live;
        this.progress = progress;
        this.halt = halt;
    }

    /** Whether play stops here for the player, or for good. */
    boolean isStop() {
        return arrival != Arrival.MIDWAY || id == 0;
    }

    /** Earlier in a turn first. */
    static int byProgress(Station one, Station other) {
        int shared = Math.min(one.progress.length, other.progress.length);
        for (int depth = 0; depth < shared; depth++) {
            if (one.progress[depth] != other.progress[depth]) {
                return Integer.compare(one.progress[depth], other.progress[depth]);
            }
        }
        return one.progress.length != other.progress.length
                ? Integer.compare(one.progress.length, other.progress.length)
                : Integer.compare(one.id, other.id);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Station station && id == station.id;
    }

    @Override
    public int hashCode() {
        return id;
    }
}
