package parlour.browser.parity;

import parlour.story.program.Program;
import parlour.story.run.Dice;
import parlour.story.run.Runner;
import parlour.story.run.Step;

/** Random games for {@code bench/simulate}, with the same choices as {@code bench/simulate.js} makes for inkjs. */
final class Race {
    private final Runner runner;
    private final Dice dice = Dice.seeded(1);
    private double random = 1;

    Race(Program program) {
        this.runner = new Runner(program);
    }

    /** Plays some games, and gives the length of all their text. */
    int play(int games) {
        int length = 0;
        for (int game = 0; game < games; game++) {
            Step turn = runner.start(dice);
            for (length += text(turn).length();
                    !turn.choices().isEmpty();
                    length += text(turn).length()) {
                random = random * 48_271 % 2_147_483_647;
                turn = runner.choose(turn.state(), (int) random % turn.choices().size(), dice);
            }
        }
        return length;
    }

    private static String text(Step turn) {
        StringBuilder text = new StringBuilder();
        turn.lines().forEach(line -> text.append(line.text()).append(line.complete() ? "\n" : ""));
        turn.choices().forEach(choice -> text.append(choice.text()));
        return text.toString();
    }
}
