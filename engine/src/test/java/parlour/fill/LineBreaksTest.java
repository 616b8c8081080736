package parlour.fill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.fill.read.TemplateReader;

class LineBreaksTest {
    private static final String LONG = "Every single evening the keeper and his cat climbed all the way up to";

    @Test
    void aWrappedSentenceIsOneLineOfTheStory() {
        FilledStory story = TemplateReader.readOne(LONG + "\nthe lamp, and " + LONG + "\n{name}.")
                .fill(List.of("Jo"));

        assertThat(story.lines()).hasSize(1);
        assertThat(story.text()).contains("\n");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                LONG + "\nThe top",
                "short lines\nof verse",
                LONG + "\n\nnew",
                LONG + "\na) one",
                LONG + "\n- one"
            })
    void verseListsAndParagraphsKeepTheirBreaks(String text) {
        assertThat(LineBreaks.unwrapped(text)).isEqualTo(text);
    }

    @Test
    void aFilesHeadingIsItsTitleAndIsNotReadOutAgain() {
        Template template = TemplateReader.read("# Zoo Day\n\n[Name] ran.", "a.txt")
                .templates()
                .get(0);

        assertThat(template.title()).isEqualTo("Zoo Day");
        assertThat(template.fill(List.of("Jo")).reflowed().text()).isEqualTo("Jo ran.");
    }

    @Test
    void anEmptyBlankLeavesItsArticleOpen() {
        assertThat(TemplateReader.readOne("An {adjective} cat ate an {noun}.")
                        .unfilled()
                        .text())
                .isEqualTo("A/an  cat ate a/an .");
    }
}
