package parlour.story.check.slice;

import java.util.BitSet;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import parlour.story.check.graph.Effort;
import parlour.story.program.Program;

/** Makes lenses for one story. Where time or memory is too short for a sharp one, it makes a blunter one. */
public final class Slicer {
    /** How many open calls a context remembers, in each attempt. Fewer means fewer nodes, and less is told apart. */
    private static final int[] MEMORIES = {4, 2, 1, 0};

    /** More than this is seldom worth its time, unless the story itself is huge. */
    private static final long USUAL_BYTES = 6 << 20;

    private final BooleanSupplier hasTime;
    private final long room;
    private final Tags tags;
    private @Nullable Model model;
    private long bytes;

    /** @param room the most memory that the study of the story may take, and each lens as much again */
    public Slicer(Program program, Tags tags, BooleanSupplier hasTime, long room) {
        this.hasTime = hasTime;
        this.room = room;
        this.tags = tags;
        for (int attempt = 0; model == null && attempt < MEMORIES.length && hasTime.getAsBoolean(); attempt++) {
            Effort effort = new Effort(hasTime, Math.min(room, USUAL_BYTES + 1000L * program.size()));
            try {
                model = Model.of(program, tags, MEMORIES[attempt], effort);
                bytes = effort.held();
            } catch (Effort.GivenUp tooHard) {
                model = null;
            }
        }
    }

    /** A lens that keeps apart states with different endings or problems ahead, or that show different sought text. */
    public Lens lens(BitSet soughtAddresses) {
        return lens(soughtAddresses, false);
    }

    /** A lens that keeps apart states with any different words, tags or choices ahead. */
    public Lens wordingLens() {
        return lens(new BitSet(), true);
    }

    private Lens lens(BitSet soughtAddresses, boolean readsAll) {
        try {
            return model == null
                    ? new PlainLens(tags)
                    : new SlicedLens(model, soughtAddresses, readsAll, new Effort(hasTime, room));
        } catch (Effort.GivenUp tooHard) {
            return new PlainLens(tags);
        }
    }

    /** The lens that tells every two states apart, and costs nothing to make. */
    public Lens plainLens() {
        return new PlainLens(tags);
    }

    /** Roughly how much memory it takes. */
    public long bytes() {
        return bytes;
    }
}
