package parlour.fill.cloze;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.fill.ClozeHelp;
import parlour.fill.Template;
import parlour.fill.cloze.ClozeReport.Entrant;
import parlour.fill.cloze.ClozeReport.MissedGap;
import parlour.fill.page.ClozeHtml;
import parlour.fill.read.TemplateReader;
import parlour.fill.read.TemplateWriter;
import parlour.text.Json;
import parlour.text.Language;

class ClozeTest {
    private static final String TEXT =
            "The Otter\n\nA young {=otter} lived beside a noisy {=river}. Every morning she {=chased} silver fish under the {=bridge}.";
    private static final Cloze BARE = cloze("no help");

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `  RIVER `  | river    | RIGHT
            ri ver.     | river    | RIGHT
            didn't      | didn’t   | RIGHT
            well–known  | well-known | RIGHT
            papa\u0301  | papá     | RIGHT
            ΟΔΟΣ        | οδος     | RIGHT
            papa        | papá     | NEARLY
            rivers      | river    | WRONG
            ` `         | river    | EMPTY
            """)
    void markingForgivesTheKeyboardButNotTheSpelling(String typed, String answer, GapMark mark) {
        assertThat(GapMark.of(typed, answer)).isEqualTo(mark);
    }

    @Test
    void theThreeLevelsAreOnePassageWithMoreOrLessToDo() {
        Cloze easier = ClozeLevel.EASIER.of(BARE);
        Cloze harder = ClozeLevel.HARDER.of(BARE);

        assertThat(easier.answers()).containsExactly("otter", "chased");
        assertThat(easier.bank()).containsExactly("chased", "otter");
        assertThat(easier.hint(1)).isEqualTo("c");
        assertThat(harder.answers()).hasSize(6).containsSubsequence(BARE.answers());
        assertThat(List.of(easier, harder))
                .allMatch(level -> level.passage().text().equals(BARE.passage().text()));
    }

    @Test
    void harderTakesAwayHelpBeforeItAddsGaps() {
        Cloze harder = ClozeLevel.HARDER.of(cloze("word bank, first letters"));

        assertThat(harder.answers()).isEqualTo(BARE.answers());
        assertThat(harder.help()).isEqualTo(ClozeHelp.NONE);
    }

    @Test
    void aTaskNeverSendsAnAnswer() {
        ClozeAttempt attempt = ClozeAttempt.NONE.then(List.of("<seal>", "", "chasd", ""));

        assertThat(ClozeHtml.task(cloze("first letters"), attempt, Language.ENGLISH))
                .contains("&lt;seal&gt;", "You got 0 out of 4.", "r…")
                .doesNotContain("otter", "river", "chased", "bridge");
    }

    @Test
    void theFirstTryIsKeptAndARepeatIsNoNewOne() {
        List<String> first = List.of("seal", "river", "", "");
        ClozeAttempt attempt = ClozeAttempt.NONE
                .then(List.of("", "", "", ""))
                .then(first)
                .then(first)
                .then(BARE.answers());

        assertThat(attempt).isEqualTo(new ClozeAttempt(first, BARE.answers(), 2));
        assertThat(ClozeAttempt.read(Json.parse(attempt.write()))).isEqualTo(attempt);
    }

    @Test
    void theReportRanksGapsByFirstTries() {
        ClozeReport report = new ClozeReport(
                BARE,
                List.of(
                        new Entrant(
                                "Ada",
                                ClozeAttempt.NONE
                                        .then(List.of("seal", "river", "ate", "bridge"))
                                        .then(BARE.answers())),
                        new Entrant("Bo", ClozeAttempt.NONE.then(List.of("otter", "river", "Ate", "bridge"))),
                        new Entrant("Cy", ClozeAttempt.NONE)));

        assertThat(report.marked()).isEqualTo(2);
        assertThat(report.missedGaps()).extracting(MissedGap::answer).containsExactly("chased", "otter");
        assertThat(report.missedGaps().get(0).missed()).isEqualTo(2);
        assertThat(report.missedGaps().get(0).instead()).containsExactly("ate");
    }

    @Test
    void aGapWithoutItsWordIsRefusedWithItsLine() {
        assertThatThrownBy(() -> TemplateReader.readOne("cloze: word bank\n\nAn {=otter}\nand a {noun}."))
                .hasMessageContaining(":4: every gap of a cloze needs its word");
    }

    private static Cloze cloze(String help) {
        Template read = TemplateReader.readOne("cloze: " + help + "\n\n" + TEXT);
        assertThat(TemplateReader.readOne(TemplateWriter.write(read))).isEqualTo(read);
        return Cloze.of(read);
    }
}
