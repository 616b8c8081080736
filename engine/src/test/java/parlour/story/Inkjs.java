package parlour.story;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import parlour.story.program.Program;
import parlour.story.run.Dice;
import parlour.story.run.Runner;
import parlour.story.run.Step;
import parlour.testing.Needs;

/** Asks inkjs, as a black box, how it compiles and plays stories. */
final class Inkjs {
    /**
     * A story to try.
     *
     * @param json ours for it, or empty
     * @param walks each gives the choice to take at each turn, as a number to be divided by how many there are
     */
    record Question(String source, String json, List<List<Integer>> walks) {}

    /** What inkjs made of it: its own JSON, and a transcript of each walk from that and from ours. */
    record Answer(List<String> errors, String json, List<String> fromSource, List<String> fromJson) {}

    private Inkjs() {}

    static List<Answer> ask(List<Question> questions, Path folder) throws IOException, InterruptedException {
        Path inkjs = Needs.inkjs();
        Path in = folder.resolve("in.json");
        Path out = folder.resolve("out.json");
        ObjectMapper mapper = new ObjectMapper();
        mapper.writeValue(in.toFile(), questions);
        Process node = new ProcessBuilder(
                        "node",
                        "src/test/resources/parlour/story/inkjs-oracle.js",
                        inkjs.toString(),
                        in.toString(),
                        out.toString())
                .redirectErrorStream(true)
                .start();
        String said = new String(node.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(node.waitFor()).as(said).isZero();
        return List.of(mapper.readValue(out.toFile(), Answer[].class));
    }

    /** Our transcript of a walk, in the form of inkjs's. */
    static String transcript(Program program, List<Integer> picks) {
        Runner runner = new Runner(program);
        Dice dice = Dice.seeded(1);
        StringBuilder text = new StringBuilder();
        Step turn = runner.start(dice);
        for (int pick : picks) {
            turn.lines()
                    .forEach(line -> text.append(line.text())
                            .append(line.complete() ? "\n" : "")
                            .append(tags(line.tags())));
            if (turn.choices().isEmpty()) {
                return text + (turn.stop().isFailure() ? "FAILED" : "");
            }
            turn.choices()
                    .forEach(choice -> text.append("\n* ").append(choice.text()).append(tags(choice.tags())));
            text.append("\n> ");
            turn = runner.choose(turn.state(), pick % turn.choices().size(), dice);
        }
        return text.toString();
    }

    private static String tags(List<String> tags) {
        return tags.stream().map(tag -> "[#" + tag + "]").collect(Collectors.joining());
    }
}
