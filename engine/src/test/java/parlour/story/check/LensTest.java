package parlour.story.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.story.Ink;
import parlour.story.check.slice.Key;
import parlour.story.check.slice.Lens;
import parlour.story.check.slice.Slicer;
import parlour.story.check.slice.Tags;
import parlour.story.files.StoryFiles;
import parlour.story.program.Program;
import parlour.story.run.Choice;
import parlour.story.run.Dice;
import parlour.story.run.Runner;
import parlour.story.run.Step;
import parlour.story.run.Stop;
import parlour.testing.InkFiles;
import parlour.testing.Needs;

/**
 * Tests the promise that a search rests on, directly: two states that look alike play alike. Comparing verdicts can
 * miss a wrong merge, because there is usually another way to whatever it hid.
 */
class LensTest {
    private static final int STORIES = Integer.getInteger("stories", 600);
    private static final int FIRST = Integer.getInteger("first", 0);
    private static final int TURNS_AHEAD = 8;
    private static final int STEPS = 50_000;

    private int pairs;

    @Test
    void statesThatLookAlikePlayAlike() {
        for (int seed = FIRST; seed < FIRST + STORIES; seed++) {
            String text = RandomStory.of(seed);
            try {
                compareTwins(Ink.compile(StoryFiles.of("story.ink", text)).orThrow(), 150);
            } catch (AssertionError failure) {
                throw new AssertionError("Story " + seed + ": " + failure.getMessage() + "\n" + text, failure);
            }
        }
        assertThat(pairs).isGreaterThan(STORIES * 10);
    }

    @ParameterizedTest
    @ValueSource(strings = {"the-intercept/TheIntercept.ink", "heresy2/heresy2.ink", "dog-ink-adventure/root.ink"})
    void soDoThoseOfRealStories(String file) {
        Path story = Needs.corpus().resolve("stories").resolve(file);

        compareTwins(InkFiles.load(story), file.startsWith("dog") ? 150 : 3000);

        assertThat(pairs).isPositive();
    }

    private void compareTwins(Program program, int turns) {
        Slicer slicer = new Slicer(program, new Tags(program), () -> true, 1L << 30);
        BitSet text = new TextLines(program).sought();
        for (BitSet sought : List.of(new BitSet(), text)) {
            Lens lens = slicer.lens(sought);
            Runner runner = new Runner(program).withBudget(STEPS).pausingBeforeDraws(lens::steers);
            SplittableRandom random = new SplittableRandom(sought.length());
            Dice dice = Dice.seeded(1);
            Key key = new Key();
            Map<ByteBuffer, Step> latest = new HashMap<>();
            Step turn = runner.start(dice);
            for (int played = 0; played < turns; played++) {
                if (turn.stop() != Stop.CHOICES && turn.stop() != Stop.DRAW) {
                    turn = runner.start(dice);
                    continue;
                }
                lens.describe(turn.state(), key);
                Step twin = latest.put(ByteBuffer.wrap(key.finish()), turn);
                if (twin != null && !twin.state().equals(turn.state())) {
                    pairs++;
                    assertThat(future(runner, turn, sought, played)).isEqualTo(future(runner, twin, sought, played));
                }
                turn = next(runner, turn, random, dice);
            }
        }
    }

    /** What a player meets over the next few turns, with choices and luck that depend only on a seed. */
    private static List<Object> future(Runner pausing, Step from, BitSet sought, int seed) {
        List<Object> met = new ArrayList<>();
        BitSet shown = new BitSet();
        Runner runner = pausing.pausingBeforeDraws(address -> false).observing(shown::set);
        SplittableRandom random = new SplittableRandom(seed);
        Step turn = from;
        for (int ahead = 0;
                ahead < TURNS_AHEAD && !turn.stop().isEnding() && !turn.stop().isFailure();
                ahead++) {
            turn = next(runner, turn, random, luckByPlace(random.nextInt()));
            met.add(turn.stop());
            if (turn.stop() != Stop.BUDGET) {
                shown.and(sought);
                met.addAll(List.of(
                        turn.address(),
                        shown.clone(),
                        turn.choices().stream().map(Choice::address).toList()));
            }
            shown.clear();
        }
        return met;
    }

    /** Dice under which a draw that one twin makes and the other skips does not shift the rest. */
    private static Dice luckByPlace(int seed) {
        Map<Integer, Dice> byAddress = new HashMap<>();
        return draw -> byAddress
                .computeIfAbsent(draw.address(), address -> Dice.seeded(Objects.hash(seed, address)))
                .roll(draw);
    }

    private static Step next(Runner runner, Step turn, SplittableRandom random, Dice dice) {
        return turn.stop() == Stop.DRAW
                ? runner.resume(turn.state(), dice)
                : runner.choose(turn.state(), random.nextInt(turn.choices().size()), dice);
    }
}
