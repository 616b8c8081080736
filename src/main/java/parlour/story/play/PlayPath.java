package parlour.story.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import parlour.text.BadInputException;

/**
 * A way through a story, short enough to type: {@code 1,2,2,r1,r0}. Unlike a journal, it does not outlive an edit.
 *
 * @param choices the number of each choice, counted from 1
 * @param draws each random outcome in turn, counted from 0
 */
public record PlayPath(List<Integer> choices, List<Integer> draws) {
    private static final String EMPTY = "start";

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
            } else if (step.matches("r\\d{1,10}") && Long.parseLong(step.substring(1)) <= Integer.MAX_VALUE) {
                draws.add(Integer.parseInt(step.substring(1)));
            } else if (!step.isEmpty() && !step.equals(EMPTY)) {
                throw new BadInputException("\"" + step + "\" is not a step of a path. A path is choice numbers, then"
                        + " any random draws, as \"story check\" prints them: 1,2,2,r1.");
            }
        }
        return new PlayPath(choices, draws);
    }

    @Override
    public String toString() {
        String steps = Stream.concat(
                        choices.stream().map(String::valueOf), draws.stream().map(draw -> "r" + draw))
                .collect(Collectors.joining(","));
        return steps.isEmpty() ? EMPTY : steps;
    }
}
