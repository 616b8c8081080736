package parlour.story.check.turn;

import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import parlour.story.program.Op;
import parlour.story.program.Program;
import parlour.story.program.Value;
import parlour.story.run.Draw;

/** The outcomes to try for one draw, numbered from 0. */
public record DrawRange(int count, IntUnaryOperator at) {
    private static final int WIDEST = 10_000;
    private static final int SPREAD = 32;
    private static final int MOST_MENTIONED = 200;

    static long width(Draw draw) {
        return (long) draw.max() - draw.min() + 1;
    }

    static boolean isTooWide(Draw draw) {
        return width(draw) > WIDEST;
    }

    /** Every outcome or, of too many, an even spread and those beside a number that the story mentions. */
    public static DrawRange of(Draw draw, int[] mentioned) {
        if (!isTooWide(draw)) {
            return new DrawRange((int) width(draw), index -> draw.min() + index);
        }
        LongStream spread =
                LongStream.rangeClosed(0, SPREAD).map(step -> draw.min() + (width(draw) - 1) * step / SPREAD);
        LongStream near =
                IntStream.of(mentioned).asLongStream().flatMap(number -> LongStream.of(number - 1, number, number + 1));
        int[] sample = LongStream.concat(spread, near)
                .filter(outcome -> outcome >= draw.min() && outcome <= draw.max())
                .distinct()
                .mapToInt(outcome -> (int) outcome)
                .toArray();
        return new DrawRange(sample.length, index -> sample[index]);
    }

    /** The whole numbers that are written in a story. */
    public static int[] mentionedIn(Program program) {
        return IntStream.range(0, program.size())
                .mapToObj(program::instruction)
                .filter(instruction -> instruction.op() == Op.PUSH && instruction.value() instanceof Value.Int)
                .mapToInt(instruction -> ((Value.Int) instruction.value()).number())
                .distinct()
                .limit(MOST_MENTIONED)
                .toArray();
    }
}
