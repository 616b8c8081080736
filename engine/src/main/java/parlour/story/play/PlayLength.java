package parlour.story.play;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.story.run.ChoiceName;
import parlour.text.SplitMix;

/** Measures how long a story takes, by playing it as a curious child would: trying what has been tried least. */
final class PlayLength {
    /** A turn that needs more ends its game, so that no story can hold up the shelf that it is on. */
    static final int STEPS_A_TURN = 50_000;

    private static final int GAMES = 12;
    private static final int MOST_MOVES = 200;
    private static final double WORDS_A_MINUTE = 130;
    private static final double MOVES_A_MINUTE = 15;

    private PlayLength() {}

    /** The minutes within which three games in four are over, rounded as a person would round them. */
    static int minutes(Story story) {
        double[] minutes = new double[GAMES];
        for (int seed = 0; seed < GAMES; seed++) {
            minutes[seed] = play(story, seed);
        }
        Arrays.sort(minutes);
        double usual = minutes[GAMES * 3 / 4 - 1];
        return (int) (usual < 10 ? Math.max(1, Math.ceil(usual)) : 5 * Math.round(usual / 5));
    }

    private static double play(Story story, int seed) {
        SplitMix random = new SplitMix(seed);
        Map<ChoiceName, Integer> tried = new HashMap<>();
        Game game = Game.start(story, seed);
        long words = words(game.current());
        while (game.moves() < MOST_MOVES && !game.current().prompt().isOver()) {
            game = game.current().prompt() instanceof Prompt.Choose choose
                    ? game.choose(pick(choose.options(), game.choiceNames(), tried, random))
                    : game.type("Sam");
            words += words(game.current());
        }
        return words / WORDS_A_MINUTE + game.moves() / MOVES_A_MINUTE;
    }

    private static int pick(
            List<Option> options, List<ChoiceName> names, Map<ChoiceName, Integer> tried, SplitMix random) {
        int best = 0;
        double least = Double.MAX_VALUE;
        for (int at = 0; at < options.size(); at++) {
            double score = tried.getOrDefault(names.get(at), 0) + (random.nextLong() & 0xFFFF) / 65536.0;
            if (options.get(at).available() && score < least) {
                best = at;
                least = score;
            }
        }
        tried.merge(names.get(best), 1, Integer::sum);
        return best + 1;
    }

    private static long words(Turn turn) {
        return turn.paragraphs().stream()
                .filter(Paragraph::hasText)
                .mapToLong(line ->
                        1 + line.prose().plain().chars().filter(c -> c == ' ').count())
                .sum();
    }
}
