package parlour.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;
import parlour.story.edit.RandomCards;
import parlour.story.files.StoryFiles;
import parlour.story.program.Program;
import parlour.testing.InkFiles;
import parlour.testing.Needs;

/** Parlour and inkjs agree on generated stories. {@code -Dstories=N -Dstories.from=SEED} tries more of them. */
class DifferentialTest {
    @TestFactory
    Stream<DynamicTest> eitherCompilerPlaysTheSameOnEitherRuntime(@TempDir Path folder) throws Exception {
        int first = Integer.getInteger("stories.from", 0);
        List<Inkjs.Question> questions = IntStream.range(first, first + Integer.getInteger("stories", 100))
                .mapToObj(seed -> question(new StoryGenerator(seed).story(), seed))
                .toList();
        List<Inkjs.Answer> answers = Inkjs.ask(questions, folder);
        return IntStream.range(0, questions.size())
                .mapToObj(index -> DynamicTest.dynamicTest(
                        "seed " + (first + index), () -> agree(questions.get(index), answers.get(index))));
    }

    @Test
    void inkyReadsWhatCardsWriteAsWeDo(@TempDir Path folder) throws Exception {
        List<Inkjs.Question> questions = IntStream.range(0, 12)
                .mapToObj(seed -> question(new RandomCards(seed, seed >= 10).story(), seed))
                .toList();
        List<Inkjs.Answer> answers = Inkjs.ask(questions, folder);

        assertThat(answers).flatExtracting(Inkjs.Answer::errors).isEmpty();
        IntStream.range(0, 10).forEach(index -> agree(questions.get(index), answers.get(index)));
    }

    @Test
    void theInterceptPlaysTheSameFromEitherCompiler(@TempDir Path folder) throws Exception {
        Inkjs.Question question =
                question(InkFiles.text(Needs.corpus().resolve("stories/the-intercept/TheIntercept.ink")), 1);

        agree(question, Inkjs.ask(List.of(question), folder).get(0));
    }

    @Test
    void inkjsLoadsOurJsonWhenAZeroFollowsADecimalPoint(@TempDir Path folder) throws Exception {
        Inkjs.Question question =
                question("VAR rate = 0.0625\nSo, 2.05 or \"this\",1.0: {rate} {1.03125 + 1} {1 / 2.0}", 1);
        String expected = "So, 2.05 or \"this\",1.0: 0.0625 2.03125 0.5\n";

        assertThat(Inkjs.ask(List.of(question), folder).get(0).fromJson()).containsOnly(expected);
        assertThat(Inkjs.transcript(
                        Ink.compile(StoryFiles.of("story.json", question.json()))
                                .orThrow(),
                        List.of(0)))
                .isEqualTo(expected);
    }

    private static Inkjs.Question question(String source, int seed) {
        Random random = new Random(seed);
        List<List<Integer>> walks = Stream.generate(
                        () -> random.ints(25, 0, 60).boxed().toList())
                .limit(3)
                .toList();
        return new Inkjs.Question(
                source, Ink.compile(StoryFiles.of("story.ink", source)).json(), walks);
    }

    private static void agree(Inkjs.Question question, Inkjs.Answer inkjs) {
        assertThat(inkjs.errors()).isEmpty();
        Program ours = Transcripts.compile(question.source());
        Program theirs = Ink.compile(StoryFiles.of("story.json", inkjs.json())).orThrow();
        for (int walk = 0; walk < question.walks().size(); walk++) {
            String expected = inkjs.fromSource().get(walk);
            List<Integer> picks = question.walks().get(walk);

            assertThat(Inkjs.transcript(theirs, picks))
                    .as("their JSON on our runtime")
                    .isEqualTo(expected);
            assertThat(inkjs.fromJson().get(walk))
                    .as("our JSON on their runtime")
                    .isEqualTo(expected);
            assertThat(Inkjs.transcript(ours, picks))
                    .as("our compiler and runtime")
                    .isEqualTo(expected);
        }
    }
}
