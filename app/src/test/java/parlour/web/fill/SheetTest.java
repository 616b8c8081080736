package parlour.web.fill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import parlour.fill.FilledStory;
import parlour.fill.read.TemplateReader;
import parlour.web.Fragments;

class SheetTest {
    @Test
    void aRevealSendsNoLineBeforeItsTurnAndNamesWhoGaveEachWord() {
        FilledStory story = TemplateReader.readOne("One {noun}. Two {verb}.").fill(List.of("hat", "hop"));

        assertThat(Fragments.render(
                        "fill/sheet", Map.of("story", story, "givenBy", List.of("<Ada>", "Bo"), "shown", 1)))
                .contains("hat", "noun · &lt;Ada&gt;")
                .doesNotContain("Two", "hop", "Bo");
    }

    @Test
    void punctuationStaysOnTheLineOfItsAnswer() {
        assertThat(written("He met (\"{noun}\"), then left.", "hat"))
                .isEqualTo(new Sheet.Written("He met ", "", "(\"", "hat", "noun", "\"),"));
    }

    @Test
    void aLongAnswerMayWrapButNeverInsideAnEmoji() {
        assertThat(written("x {noun}", "a very long and winding road").word()).isEqualTo("road");
        assertThat(written("x {noun}", "👩‍👩‍👧".repeat(9)).word()).matches("(👩‍👩‍👧)+");
    }

    private static Sheet.Written written(String template, String answer) {
        FilledStory story = TemplateReader.readOne(template).fill(List.of(answer));
        return Sheet.paragraphs(story, List.of(), 1).get(0).get(0).answers().get(0);
    }
}
