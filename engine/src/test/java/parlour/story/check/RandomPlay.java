package parlour.story.check;

import java.util.BitSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import parlour.story.program.Program;
import parlour.story.run.Dice;
import parlour.story.run.Runner;
import parlour.story.run.Step;
import parlour.text.Position;

/** Plays whole games at random and notes the lines shown, as a yardstick for the checker. */
public final class RandomPlay {
    private static final int LONGEST_GAME = 1000;

    private final Runner runner;
    private final BitSet shown = new BitSet();
    private final SplittableRandom random = new SplittableRandom(1);
    private final Dice dice = Dice.seeded(2);

    public RandomPlay(Program program) {
        runner = new Runner(program).observing(shown::set);
    }

    /** Plays one game, and says how many turns it took. */
    public int game() {
        Step turn = runner.start(dice);
        int turns = 1;
        for (; !turn.choices().isEmpty() && turns < LONGEST_GAME; turns++) {
            turn = runner.choose(turn.state(), random.nextInt(turn.choices().size()), dice);
        }
        return turns;
    }

    public Set<Position> shown() {
        return shown.stream().mapToObj(runner.program()::position).collect(Collectors.toSet());
    }
}
