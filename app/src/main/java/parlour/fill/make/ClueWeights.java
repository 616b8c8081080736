package parlour.fill.make;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import parlour.text.Resources;

/**
 * A logistic regression from a word's {@link Clues} to the odds that its label is right. A clue has one weight for every
 * label and one more for each part of speech. The weights are in {@code make/clue-weights.txt}.
 */
final class ClueWeights {
    /** The log-odds at which a label is offered. */
    static final double ENOUGH = 2.5;

    private final Map<String, Double> weights;

    ClueWeights(Map<String, Double> weights) {
        this.weights = weights;
    }

    /** Parlour's own. */
    static ClueWeights bundled() {
        Map<String, Double> weights = new HashMap<>();
        for (String line : Resources.lines("make/clue-weights.txt")) {
            int space = line.lastIndexOf(' ');
            weights.put(line.substring(0, space), Double.valueOf(line.substring(space + 1)));
        }
        return new ClueWeights(weights);
    }

    /** The names of the two weights that a clue has for a word with a tag. */
    static List<String> namesOf(String clue, String tag) {
        return List.of(clue, tag + " " + clue);
    }

    /** The log-odds that a word with a tag and some clues is rightly labelled. */
    double logOdds(Map<String, Double> clues, String tag) {
        double sum = 0;
        for (Map.Entry<String, Double> clue : clues.entrySet()) {
            for (String name : namesOf(clue.getKey(), tag)) {
                sum += clue.getValue() * weights.getOrDefault(name, 0.0);
            }
        }
        return sum;
    }
}
