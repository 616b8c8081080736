package parlour.cli.story;

import java.util.List;
import java.util.OptionalInt;
import parlour.cli.Console;
import parlour.story.play.PlayPath;
import parlour.story.program.Program;
import parlour.story.run.Choice;
import parlour.story.run.Dice;
import parlour.story.run.Line;
import parlour.story.run.Runner;
import parlour.story.run.Step;
import parlour.story.run.Stop;
import parlour.text.BadInputException;

/** Plays as ink's own command-line player does: tags are printed and mean nothing, and choices go by number. */
final class RawPlayer {
    private final Console console;
    private final Program program;

    RawPlayer(Console console, Program program) {
        this.console = console;
        this.program = program;
    }

    /** Follows the path, then reads choices until the story or the input ends. */
    void play(long seed, PlayPath path) {
        Runner runner = new Runner(program);
        Dice dice = path.dice(Dice.seeded(seed));
        Step turn = runner.start(dice);
        for (int step = 0; ; step++) {
            turn.lines().forEach(this::print);
            if (turn.stop().isFailure()) {
                throw new BadInputException(
                        program.diagnostic(turn.address(), turn.problem()).toString());
            }
            List<Choice> choices = turn.stop() == Stop.CHOICES ? turn.choices() : List.of();
            offer(choices);
            OptionalInt number = step < path.choices().size()
                    ? OptionalInt.of(path.choice(step, choices.size()))
                    : read(choices.size());
            if (number.isEmpty()) {
                return;
            }
            turn = runner.choose(turn.state(), number.getAsInt() - 1, dice);
        }
    }

    private void print(Line line) {
        console.write(line.complete() ? line.text() + "\n" : line.text());
        if (!line.tags().isEmpty()) {
            console.print("# tags: " + String.join(", ", line.tags()));
        }
    }

    private void offer(List<Choice> choices) {
        if (!choices.isEmpty()) {
            console.print("");
            for (int i = 0; i < choices.size(); i++) {
                console.print((i + 1) + ": " + choices.get(i).text());
            }
            console.write("?> ");
        }
    }

    private OptionalInt read(int offered) {
        while (offered > 0) {
            String typed = console.readLine().map(String::strip).orElse(null);
            if (typed == null) {
                break;
            }
            int number = typed.matches("\\d{1,9}") ? Integer.parseInt(typed) : 0;
            if (number >= 1 && number <= offered) {
                return OptionalInt.of(number);
            }
            console.notice("Type a number from 1 to " + offered + ".");
            console.write("?> ");
        }
        return OptionalInt.empty();
    }
}
