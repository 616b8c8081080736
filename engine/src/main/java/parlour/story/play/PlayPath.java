package parlour.story.play;

import java.math.BigInteger;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.story.run.Dice;
import parlour.text.BadInputException;
import parlour.text.Message;
import parlour.text.Typing;

/**
 * A way through a story, short enough to type: {@code 1,2,2,r6,r1}. Unlike a journal, it does not outlive an edit.
 *
 * @param choices the number of each choice, counted from 1
 * @param draws each random outcome in turn: the number that RANDOM gave, or the place of what a shuffle picked
 * @param answers what is typed at each request for text in turn, as in {@code t:open+sesame}; an empty one, and any
 *     past the last, leaves its variable as it is
 */
public record PlayPath(List<Integer> choices, List<Integer> draws, List<String> answers) {
    private static final String EMPTY = "start";
    private static final String ANSWER = "t:";
    private static final int LONGEST_STEP = 12 * Typing.LONGEST_ANSWER;
    private static final int MOST_INPUTS_IN_A_ROW = 1000;

    public PlayPath {
        choices = List.copyOf(choices);
        draws = List.copyOf(draws);
        answers = List.copyOf(answers);
    }

    /** Reads what {@link #toString} writes. Spaces and square brackets do no harm. */
    public static PlayPath parse(String text) {
        List<Integer> choices = new ArrayList<>();
        List<Integer> draws = new ArrayList<>();
        List<String> answers = new ArrayList<>();
        for (String written : text.split("[\\s,\\[\\]]+", -1)) {
            String step = written.toLowerCase(Locale.ROOT);
            if (step.matches("\\d{1,9}")) {
                choices.add(Integer.parseInt(step));
            } else if (step.matches("r-?\\d{1,10}") && new BigInteger(step.substring(1)).bitLength() < Integer.SIZE) {
                draws.add(Integer.parseInt(step.substring(1)));
            } else if (step.startsWith(ANSWER)
                    && step.length() < LONGEST_STEP
                    && !step.replaceAll("%[0-9a-f]{2}", "").contains("%")) {
                answers.add(URLDecoder.decode(written.substring(ANSWER.length()), StandardCharsets.UTF_8));
            } else if (!step.isEmpty() && !step.equals(EMPTY)) {
                throw new BadInputException(Message.of("play.path.not-a-step", step));
            }
        }
        return new PlayPath(choices, draws, answers);
    }

    /**
     * The game at the end of the path. Each turn is shown to a watcher, who stops the replay by returning false.
     *
     * @throws BadInputException if a step does not fit the story
     */
    public Game play(Story story, long seed, Predicate<Game> watcher) {
        Iterator<Integer> drawsLeft = draws.iterator();
        Game game = Game.start(story, seed, fresh -> dice(drawsLeft, fresh));
        Iterator<String> answersLeft = answers.iterator();
        int taken = 0;
        int inputs = 0;
        while (watcher.test(game)) {
            Prompt prompt = game.current().prompt();
            if (prompt instanceof Prompt.Type && inputs++ < MOST_INPUTS_IN_A_ROW) {
                String answer = answersLeft.hasNext() ? answersLeft.next() : "";
                game = game.type(answer.isEmpty() ? null : answer, fresh -> dice(drawsLeft, fresh));
            } else if (taken < choices.size()) {
                int offered = prompt instanceof Prompt.Choose choose
                        ? choose.options().size()
                        : 0;
                game = game.choose(choice(taken++, offered), fresh -> dice(drawsLeft, fresh));
                inputs = 0;
            } else if (drawsLeft.hasNext()) {
                throw doesNotFit(Message.of("play.path.spare-draw", drawsLeft.next()));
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
            throw doesNotFit(
                    offered == 0
                            ? Message.of("play.path.stopped", step + 1, number)
                            : Message.of("play.path.no-choice", step + 1, number, offered));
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
                throw doesNotFit(Message.of("play.path.bad-draw", value, draw.min(), draw.max()));
            }
            return value;
        };
    }

    private static BadInputException doesNotFit(Message why) {
        return new BadInputException(Message.of("play.path.does-not-fit", why));
    }

    @Override
    public String toString() {
        String steps = Stream.of(
                        choices.stream().map(String::valueOf),
                        draws.stream().map(draw -> "r" + draw),
                        answers.stream()
                                .map(answer -> ANSWER
                                        + URLEncoder.encode(answer, StandardCharsets.UTF_8)
                                                .replace("*", "%2A")))
                .flatMap(Function.identity())
                .collect(Collectors.joining(","));
        return steps.isEmpty() ? EMPTY : steps;
    }
}
