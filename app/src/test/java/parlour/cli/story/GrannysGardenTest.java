package parlour.cli.story;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Cli;

class GrannysGardenTest {
    private static final String FAREWELL = "Granny hopes to see you back soon. Goodbye\n";

    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        "n,       THE END: Another Day",
        "y l 1,   GAME OVER: Sticky Fingers",
        "y l 2 1, GAME OVER: All Wrapped Up",
        "y l 2 2, YOU WIN: Home for Tea",
        "y r 1 1, GAME OVER: All Wrapped Up",
        "y r 1 2, YOU WIN: Home for Tea",
        "y r 2,   GAME OVER: Odd Socks"
    })
    void everyPathEndsOnceAndSaysGoodbye(String answers, String ending) {
        String out = play((answers + " n").split(" ", -1));

        assertThat(endings(out)).containsExactly(ending);
        assertThat(out).endsWith(FAREWELL).doesNotContain("ENTRY");
    }

    @ParameterizedTest
    @CsvSource({
        "'',      Will you rescue her?",
        "y,       Which way will you go?",
        "y l,     What will you do?",
        "y r,     Which way will you climb out?",
        "y l 2,   Which will you creep past?",
        "y l 2 2, Would you like to play again? (y/n)"
    })
    void aBadAnswerBringsOnlyTheQuestionBack(String answers, String question) {
        String before = answers.isEmpty() ? "" : answers.replace(' ', '\n') + "\n";

        assertThat(play(before + "  ")).containsOnlyOnce("INVALID ENTRY\n" + question + "\n");
        assertThat(play(before + "3")).containsOnlyOnce("INCORRECT ENTRY\n" + question + "\n");
    }

    @Test
    void answersIgnoreCaseAndSpaces() {
        assertThat(play(" YES ", "Right", " 1", "2 ", "No")).contains("YOU WIN").endsWith(FAREWELL);
    }

    @Test
    void playingAgainStartsOver() {
        assertThat(endings(play("y", "l", "1", "y", "y", "r", "1", "2", "n")))
                .containsExactly("GAME OVER: Sticky Fingers", "YOU WIN: Home for Tea");
    }

    @Test
    void theEndOfInputLeavesQuietly() {
        assertThat(play("y")).endsWith("  2  Right (r)\n> \n");
    }

    private String play(String... answers) {
        Cli.Result result =
                new Cli(home).typing(String.join("\n", answers) + "\n").run("story", "play");
        assertThat(result.status()).isZero();
        assertThat(result.err()).isEmpty();
        return result.out();
    }

    private static List<String> endings(String out) {
        return Pattern.compile("(YOU WIN|GAME OVER|THE END).*")
                .matcher(out)
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
