package parlour.story.play;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.story.run.Dice;
import parlour.text.BadInputException;
import parlour.text.Plural;

/**
 * A way through a story, short enough to type: {@code 1,2,2,r6,r1}. Unlike a journal, it does not outlive an edit.
 *
 * @param choices the number of each choice, counted from 1
 * @param draws each random outcome in turn: the number that RANDOM gave, or the place of what a shuffle picked
 */
public record PlayPath(List<Integer> choices, List<Integer> draws) {
    private static final String EMPTY = "start";
    private static final int MOST_INPUTS_IN_A_ROW = 1000;

    public PlayPath {
        choices = List.copyOf(choices);
        draws = List.copyOf(draws);
    }

    /** Reads what {@link #toString} writes. Spaces and square brackets do no harm. */
    public static PlayPath parse(String text) {
        List<Integer> choices = new ArrayList<>();
        List<Integer> draws = new ArrayList<>();
        for (String step : text.toLowerCase(Locale.ROOT).split("[\\s,\\[\\]]+", -1)) {
            if (step.matches("\\d{1,9}")) {
                choices.add(Integer.parseInt(step));
            } else if (step.matches("r-?\\d{1,10}") && new BigInteger(step.substring(1)).bitLength() < Integer.SIZE) {
                draws.add(Integer.parseInt(step.substring(1)));
            } else if (!step.isEmpty() && !step.equals(EMPTY)) {
                throw new BadInputException("\"" + step + "\" is not a step of a path. A path is choice numbers, then"
                        + " any random draws, as \"story check\" prints them: 1,2,2,r1.");
            }
        }
        return new PlayPath(choices, draws);
    }

    /** The game at the end of the path. Requests for text leave their variables as they are. */
    public Game play(Story story, long seed) {
        return play(story, seed, game -> true);
    }

    /**
     * As {@link #play(Story, long)}, showing each turn to a watcher, who stops the replay by returning false.
     *
     * @throws BadInputException if a step does not fit the story
     */
    public Game play(Story story, long seed, Predicate<Game> watcher) {
        Iterator<Integer> drawsLeft = draws.iterator();
        Game game = Game.start(story, seed, fresh -> dice(drawsLeft, fresh));
        int taken = 0;
        int inputs = 0;
        while (watcher.test(game)) {
            Prompt prompt = game.current().prompt();
            if (prompt instanceof Prompt.Type && inputs++ < MOST_INPUTS_IN_A_ROW) {
                game = game.type(null, fresh -> dice(drawsLeft, fresh));
            } else if (taken < choices.size()) {
                int offered = prompt instanceof Prompt.Choose choose
                        ? choose.options().size()
                        : 0;
                game = game.choose(choice(taken++, offered), fresh -> dice(drawsLeft, fresh));
                inputs = 0;
            } else if (drawsLeft.hasNext()) {
                throw doesNotFit("the story has no use for its draw r" + drawsLeft.next());
            } else {
                break;
            }
        }
        return game;
    }

    /**
     * The choice at a step, counted from 0, where the story offers so many options.
     *
     * @throws BadInputException if it is not one of them
     */
    public int choice(int step, int offered) {
        int number = choices.get(step);
        if (number < 1 || number > offered) {
            throw doesNotFit("step " + (step + 1) + " picks " + number + ", but the story "
                    + (offered == 0 ? "has stopped" : "offers " + Plural.of(offered, "choice") + " there"));
        }
        return number;
    }

    /** Dice that give this path's draws, and after them whatever {@code fresh} gives. */
    public Dice dice(Dice fresh) {
        return dice(draws.iterator(), fresh);
    }

    private static Dice dice(Iterator<Integer> drawsLeft, Dice fresh) {
        return draw -> {
            int value = drawsLeft.hasNext() ? drawsLeft.next() : fresh.roll(draw);
            if (value < draw.min() || value > draw.max()) {
                throw doesNotFit("its draw r" + value + " is not between " + draw.min() + " and " + draw.max());
            }
            return value;
        };
    }

    private static BadInputException doesNotFit(String why) {
        return new BadInputException(
                "The path does not fit: " + why + ". If the story has changed, check it again for a new path.");
    }

    @Override
    public String toString() {
        String steps = Stream.concat(
                        choices.stream().map(String::valueOf), draws.stream().map(draw -> "r" + draw))
                .collect(Collectors.joining(","));
        return steps.isEmpty() ? EMPTY : steps;
    }
}
