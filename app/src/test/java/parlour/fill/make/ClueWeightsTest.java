package parlour.fill.make;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import parlour.testing.Needs;
import parlour.text.Resources;

/** Fits the weights on the treebank's dev file, and writes them to {@code app/target/clue-weights.txt}. */
class ClueWeightsTest {
    private static final int ROUNDS = 80;
    private static final double SMALLEST_KEPT = 0.02;
    private static final Pattern MAIN_CLUE =
            Pattern.compile("(\\w+ )?(any|tagger|lexicon|common|share|never|unlisted|only).*");

    private record Example(Map<String, Double> clues, String tag, boolean right) {}

    private record Cell(int example, double strength) {}

    @Test
    void theBundledWeightsAreThoseThatTheDevFileGives() throws IOException {
        List<Example> examples = examples(Treebank.read(Needs.corpus().resolve("english/en_ewt-ud-dev.conllu")));
        Map<String, Double> fitted = fit(examples);
        fitted.values().removeIf(weight -> Math.abs(weight) < SMALLEST_KEPT);
        List<String> lines = new ArrayList<>(Resources.text("make/clue-weights.txt")
                .lines()
                .filter(line -> line.startsWith("#"))
                .toList());
        fitted.forEach((name, weight) -> lines.add(String.format(Locale.ROOT, "%s %.2f", name, weight)));
        Files.write(Files.createDirectories(Path.of("target")).resolve("clue-weights.txt"), lines);

        ClueWeights bundled = ClueWeights.bundled();
        ClueWeights refitted = new ClueWeights(fitted);
        double drift = examples.stream()
                .mapToDouble(one ->
                        Math.abs(bundled.logOdds(one.clues(), one.tag()) - refitted.logOdds(one.clues(), one.tag())))
                .average()
                .orElseThrow();
        assertThat(drift)
                .as("Copy app/target/clue-weights.txt over the resource")
                .isCloseTo(0, within(0.1));
    }

    private static List<Example> examples(Treebank treebank) {
        List<Example> examples = new ArrayList<>();
        for (WordFinder.Occurrence found : new WordFinder(treebank.text()).occurrences()) {
            Labeller labeller = found.labeller();
            if (labeller != null
                    && found.isPlain()
                    && labeller.byRule(found.first()).sure()) {
                Token token = found.tokens().get(found.first());
                String annotated = treebank.categories().get(new Treebank.Span(token.start(), token.end()));
                examples.add(new Example(
                        labeller.clues(found.first()),
                        labeller.tag(found.first()),
                        labeller.byRule(found.first()).category().equals(annotated)));
            }
        }
        return examples;
    }

    /** Newton's method on one weight at a time, with a penalty on its square that keeps rare clues modest. */
    private static Map<String, Double> fit(List<Example> examples) {
        Map<String, List<Cell>> columns = new TreeMap<>();
        for (int i = 0; i < examples.size(); i++) {
            for (Map.Entry<String, Double> clue : examples.get(i).clues().entrySet()) {
                for (String name :
                        ClueWeights.namesOf(clue.getKey(), examples.get(i).tag())) {
                    columns.computeIfAbsent(name, unused -> new ArrayList<>()).add(new Cell(i, clue.getValue()));
                }
            }
        }
        Map<String, Double> weights = new TreeMap<>();
        double[] logOdds = new double[examples.size()];
        for (int round = 0; round < ROUNDS; round++) {
            columns.forEach((name, cells) -> {
                double penalty = MAIN_CLUE.matcher(name).matches() ? 2 : 10;
                double slope = penalty * weights.getOrDefault(name, 0.0);
                double curve = penalty;
                for (Cell cell : cells) {
                    double chance = 1 / (1 + Math.exp(-logOdds[cell.example()]));
                    slope += cell.strength()
                            * (chance - (examples.get(cell.example()).right() ? 1 : 0));
                    curve += cell.strength() * cell.strength() * chance * (1 - chance);
                }
                double step = -slope / curve;
                weights.merge(name, step, Double::sum);
                cells.forEach(cell -> logOdds[cell.example()] += step * cell.strength());
            });
        }
        return weights;
    }
}
