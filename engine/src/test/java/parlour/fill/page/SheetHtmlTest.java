package parlour.fill.page;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.fill.FilledStory;
import parlour.fill.read.TemplateReader;
import parlour.text.Language;

class SheetHtmlTest {
    @Test
    void aRevealSendsNoLineBeforeItsTurnAndNamesWhoGaveEachWord() {
        FilledStory story = TemplateReader.readOne("One {noun}. Two {verb}.").fill(List.of("hat", "hop"));

        assertThat(SheetHtml.of(story, List.of("<Ada>", "Bo"), 1, Language.ENGLISH))
                .contains("hat", "noun · &lt;Ada&gt;")
                .doesNotContain("Two", "hop", "Bo");
    }

    @Test
    void punctuationStaysOnTheLineOfItsAnswer() {
        assertThat(sheet("He met ({noun}), then left.", "hat"))
                .contains("He met <span class=\"unbroken\">(<span", "</small></span>),</span> then");
    }

    @Test
    void aLongAnswerMayWrapButNeverInsideAnEmoji() {
        assertThat(sheet("x {noun}", "a very long and winding road")).contains("\"pen\">road<");
        assertThat(sheet("x {noun}", "👩‍👩‍👧".repeat(9))).containsPattern("\"pen\">(👩‍👩‍👧)+<");
    }

    @Test
    void aHeadingWithABlankTakesThePlaceOfTheTitle() {
        assertThat(sheet("title: Daisy and the Storm\n\n{name1} and the Storm\n\n{name1} ran.", "Bob"))
                .containsOnlyOnce("and the Storm")
                .doesNotContain("Daisy");
    }

    private static String sheet(String template, String answer) {
        return SheetHtml.of(TemplateReader.readOne(template).fill(List.of(answer)), Language.ENGLISH);
    }
}
