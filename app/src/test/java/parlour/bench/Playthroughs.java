package parlour.bench;

import com.bladecoder.ink.runtime.Story;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import parlour.story.program.Program;
import parlour.story.run.Dice;
import parlour.story.run.Runner;
import parlour.story.run.State;
import parlour.story.run.Step;
import parlour.testing.InkFiles;

/**
 * The Java side of {@code bench/simulate}: {@code parlour|blade STORY} times random playthroughs, and {@code state STORY}
 * weighs states. The choices come from the same generator as in {@code bench/simulate.js}.
 */
public final class Playthroughs {
    private static final int COMPARED = 100;
    private static final long WARM_UP_NANOS = 10_000_000_000L;
    private static final long ROUND_NANOS = 2_000_000_000L;
    private static final int ROUNDS = 5;

    /** Plays one game, and gives the length of all its text. */
    private interface Engine {
        long play() throws Exception;
    }

    private long random = 1;

    private Playthroughs() {}

    public static void main(String[] args) throws Exception {
        Playthroughs bench = new Playthroughs();
        Path story = Path.of(args[1]);
        switch (args[0]) {
            case "parlour" -> time(bench.parlour(InkFiles.load(story)));
            case "blade" -> time(bench.blade(new Story(Files.readString(story))));
            default -> bench.weigh(InkFiles.load(story));
        }
    }

    private int pick(int choices) {
        random = random * 48_271 % 2_147_483_647;
        return (int) (random % choices);
    }

    private Engine parlour(Program program) {
        Runner runner = new Runner(program);
        Dice dice = Dice.seeded(1);
        return () -> {
            long length = 0;
            for (Step turn = runner.start(dice);
                    ;
                    turn = runner.choose(turn.state(), pick(turn.choices().size()), dice)) {
                StringBuilder text = new StringBuilder();
                turn.lines().forEach(line -> text.append(line.text()).append(line.complete() ? "\n" : ""));
                turn.choices().forEach(choice -> text.append(choice.text()));
                length += text.toString().length();
                if (turn.choices().isEmpty()) {
                    return length;
                }
            }
        };
    }

    private Engine blade(Story story) {
        return () -> {
            long length = 0;
            for (story.resetState();
                    ;
                    story.chooseChoiceIndex(pick(story.getCurrentChoices().size()))) {
                StringBuilder text = new StringBuilder(story.continueMaximally());
                story.getCurrentChoices().forEach(choice -> text.append(choice.getText()));
                length += text.toString().length();
                if (story.getCurrentChoices().isEmpty()) {
                    return length;
                }
            }
        };
    }

    /** Prints the length of the text of the first games, then each round's games a second. */
    private static void time(Engine engine) throws Exception {
        long length = 0;
        for (int game = 0; game < COMPARED; game++) {
            length += engine.play();
        }
        System.out.println(length);
        rate(engine, WARM_UP_NANOS);
        for (int round = 0; round < ROUNDS; round++) {
            System.out.println(rate(engine, ROUND_NANOS));
        }
    }

    private static double rate(Engine engine, long nanos) throws Exception {
        long start = System.nanoTime();
        long games = 0;
        while (System.nanoTime() - start < nanos) {
            games += engine.play() > 0 ? 1 : 0;
        }
        return games * 1e9 / (System.nanoTime() - start);
    }

    /** Prints the bytes of heap that a state holds at the last choice of a game. */
    private void weigh(Program program) {
        Runner runner = new Runner(program);
        Dice dice = Dice.seeded(1);
        State[] states = new State[20_000];
        long before = heapInUse();
        for (int game = 0; game < states.length; game++) {
            for (Step turn = runner.start(dice);
                    !turn.choices().isEmpty();
                    turn = runner.choose(turn.state(), pick(turn.choices().size()), dice)) {
                states[game] = turn.state();
            }
        }
        long held = heapInUse() - before;
        // Reading the states afterwards keeps them alive while they are weighed.
        System.out.println(held / Arrays.stream(states).filter(Objects::nonNull).count());
    }

    private static long heapInUse() {
        ManagementFactory.getMemoryMXBean().gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }
}
