package parlour.story.book;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.story.markup.Prose;
import parlour.story.play.Game;
import parlour.story.play.Option;
import parlour.story.play.Paragraph;
import parlour.story.play.Prompt;
import parlour.story.play.Story;
import parlour.text.BadInputException;

class GamebookTest {
    private static Story story(String text) {
        return Story.of(Ink.compile(StoryFiles.of("story.ink", text)).orThrow());
    }

    private static List<String> words(List<Paragraph> paragraphs) {
        return paragraphs.stream()
                .map(Paragraph::written)
                .filter(line -> !line.isEmpty())
                .toList();
    }

    /** Plays a story and reads its book side by side, with the same choices. */
    private static void assertReadsAsItPlays(Story story) {
        Gamebook book = Gamebook.of(story);
        SplittableRandom random = new SplittableRandom(1);
        for (int games = 0; games < 40; games++) {
            Game game = Game.start(story, games);
            Section section = book.sections().get(0);
            for (int moves = 0; moves < 40; moves++) {
                assertThat(words(section.paragraphs()))
                        .isEqualTo(words(game.current().paragraphs()));
                if (!(game.current().prompt() instanceof Prompt.Choose choose)) {
                    assertThat(section.close())
                            .isEqualTo(new Section.Close.Over(
                                    ((Prompt.Ended) game.current().prompt()).ending()));
                    break;
                }
                assertThat(section.exits())
                        .extracting(exit -> Prose.of(exit.words()))
                        .isEqualTo(choose.options().stream().map(Option::prose).toList());
                int picked = random.nextInt(choose.options().size());
                game = game.choose(picked + 1);
                section = book.sections().get(section.exits().get(picked).target() - 1);
            }
        }
    }

    @Test
    void theOpeningIsPrintedOnceThoughAChoiceLeadsBackToIt() {
        Story story = story("-> a\n=== a\nHall.\n+ [Up] -> b\n=== b\nAttic.\n+ [Back] -> a\n+ [Out] Done. -> END");

        assertThat(Gamebook.of(story).sections()).hasSize(3);
        assertReadsAsItPlays(story);
    }

    @Test
    void variablesCountsAndSequencesReadAsTheyPlay() {
        assertReadsAsItPlays(story("""
                VAR coins = 2
                VAR lamp = false
                -> square
                === square ===
                {The square is new to you.|The square again.} You have {coins} coins.
                + {coins > 0} [Spend one of {coins}]
                  ~ coins--
                  -> square
                * [Take the lamp]
                  ~ lamp = true
                  -> square
                + [Go down] -> cellar
                === cellar ===
                It is {lamp:bright|dark}.
                + [Up] -> square
                + [Dig] You dig. # ending: {lamp:win Gold|lose Lost}
                  -> END
                """));
    }

    @Test
    void statesThatReadAlikeShareASection() {
        Gamebook book = Gamebook.of(story("""
                VAR steps = 0
                * [Run]
                  ~ steps = 1
                * [Walk]
                  ~ steps = 2
                - The gate.
                * [Knock] {steps > 0:It opens.}
                -> END
                """));

        assertThat(book.sections()).hasSize(3);
    }

    @Test
    void aDrawThatSteersBecomesARollAfterTheWordsBeforeIt() {
        Gamebook book = Gamebook.of(story("""
                You {~leap|jump}.
                {RANDOM(1, 6) > 4: Over! -> END}
                Splash.
                -> END
                """));

        Section start = book.sections().get(0);
        assertThat(book.sections()).hasSize(3);
        assertThat(words(start.paragraphs())).singleElement().isIn("You leap.", "You jump.");
        assertThat(start.close()).isEqualTo(new Section.Close.Roll(1, 6));
        assertThat(start.exits())
                .extracting(exit -> words(book.sections().get(exit.target() - 1).paragraphs())
                        .get(0))
                .containsExactly("Splash.", "Splash.", "Splash.", "Splash.", "Over!", "Over!");
    }

    @Test
    void sectionsAreShuffledTheSameWayEachTime() {
        Story corridor =
                story(IntStream.range(0, 30)
                                .mapToObj(n -> "Door " + n + ".\n* [On]\n-\n")
                                .collect(Collectors.joining()) + "-> END");
        List<Section> sections = Gamebook.of(corridor).sections();

        assertThat(IntStream.range(0, sections.size())
                        .filter(at -> sections.get(at).exits().stream().anyMatch(exit -> exit.target() == at + 2)))
                .hasSizeLessThan(6);
        assertThat(Gamebook.of(corridor).sections()).isEqualTo(sections);
    }

    @Test
    void cyclesThatWouldOverfillTheBookAreGivenUpAndItSaysSo() {
        Gamebook book = Gamebook.of(
                story(
                        "- (top) {&a|b|c|d|e|f|g} {&a|b|c|d|e|f|g|h|i} {&a|b|c|d|e|f|g|h|i|j|k}\n+ [Again] -> top\n+ [Stop] -> END"));

        assertThat(book.sections()).hasSizeLessThan(5);
        assertThat(book.notes()).singleElement().asString().contains("vary from visit to visit");
    }

    @Test
    void aMistakeInTheStoryIsPrintedAsAStopAndNamed() {
        Gamebook book = Gamebook.of(story("-> cave\n=== cave ===\n* [In] Dark.\n* [Locked # UNCLICKABLE] -> END"));

        assertThat(book.sections().get(0).exits())
                .extracting(Section.Exit::target)
                .containsExactly(2, Section.Exit.NOWHERE);
        assertThat(book.notes()).singleElement().asString().contains("story.ink:3", "ran out");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            VAR name = ""/Who? # input: name/-> END     ~ at story.ink:2 the player types
            - (top) Step {top}./+ [On] -> top           ~ more than 500 sections
            {RANDOM(1, 1000) > 5: -> END}/No./-> END    ~ at most 100 numbers
            """)
    void whatPaperCannotHoldIsRefusedWithTheReason(String lines, String reason) {
        assertThatThrownBy(() -> Gamebook.of(story(lines.replace('/', '\n'))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(reason);
    }
}
