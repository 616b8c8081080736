package parlour.story.print;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import javax.imageio.ImageIO;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.junit.jupiter.api.Test;
import parlour.pdf.Paper;
import parlour.pdf.Printout;
import parlour.story.files.MediaFile;
import parlour.story.files.Publication;
import parlour.story.files.StoryFiles;
import parlour.testing.Pdf;
import parlour.text.Language;

class GamebooksTest {
    private static final String CAVE = """
            # title: The Cave
            # author: Class Four
            A <i>dark</i> mouth. # IMAGE: mouth.png
            * [Go in] Bats! # IMAGE: bats.svg # ending: lose Scared
            * [Throw a stone]
              {RANDOM(1, 4) > 1: Nothing. -> END}
              Gold. # IMAGE: gold.webp # alt: a heap of coins # ending: win Rich
            - -> END
            """;

    private static Publication story(String text, String byline) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(40, 30, BufferedImage.TYPE_INT_ARGB), "png", png);
        String svg = "<svg xmlns='http://www.w3.org/2000/svg' width='40' height='30'><circle r='9'/></svg>";
        StoryFiles files = StoryFiles.of("story.ink", text)
                .withMedia(List.of(
                        MediaFile.of("mouth.png", png.toByteArray()),
                        MediaFile.of("bats.svg", svg.getBytes(StandardCharsets.UTF_8)),
                        MediaFile.of("gold.webp", new byte[] {1, 2, 3})));
        return new Publication(files, "untitled", byline);
    }

    @Test
    void aBookHasItsWordsItsPicturesAndAWayOnFromEachSection() throws IOException {
        Printout book = Gamebooks.print(story(CAVE, ""), Paper.A4, Language.ENGLISH);

        assertThat(Pdf.read(book.bytes()).pages().get(0))
                .contains(
                        "The Cave",
                        "by Class Four",
                        "You will need a die",
                        "A dark mouth.",
                        "GAME OVER: Scared",
                        "Picture: a heap of coins")
                .containsPattern("Go in Turn to [2-5]")
                .containsPattern("Roll a die. 1 Turn to [2-5] 2 to 4 Turn to [2-5] 5 to 6 Roll again");
        assertThat(book.notices()).singleElement().asString().contains("gold.webp", "cannot be printed");
        try (PDDocument document = Loader.loadPDF(book.bytes())) {
            assertThat(document.getPage(0).getResources().getXObjectNames()).hasSize(2);
        }
    }

    @Test
    void noLetterOfALongSectionLeavesThePage() throws IOException {
        String text =
                ("word ".repeat(300) + "x".repeat(400) + "\n").repeat(4) + "* [" + "choice ".repeat(60) + "] -> END";

        Pdf pdf = Pdf.read(
                Gamebooks.print(story(text, ""), Paper.LETTER, Language.ENGLISH).bytes());

        assertThat(pdf.pages()).hasSizeGreaterThan(1);
        assertThat(pdf.letters()).allMatch(letter -> letter.getEndX() < 612 - 45 && letter.getY() < 792 - 30);
    }

    @Test
    void anAnthologyListsItsStoriesAndThoseThatPaperCannotHold() throws IOException {
        Publication typed = story("# title: Names\nVAR name = \"\"\nWho? # input: name\n-> END", "Pupil 2");

        Printout book = Gamebooks.anthology(
                "Our Tales",
                List.of(story(CAVE, "Pupil 1"), typed, story("Hello.\n-> END", "Pupil 3")),
                Paper.A4,
                Language.ENGLISH);

        List<String> pages = Pdf.read(book.bytes()).pages();
        assertThat(pages).hasSize(3);
        assertThat(pages.get(0))
                .containsSubsequence("Our Tales", "The Cave by Pupil 1 1", "Untitled by Pupil 3 2", "Names (Pupil 2)")
                .doesNotContain("types an answer");
        assertThat(pages.get(2)).contains("Hello.");
        assertThat(book.notices().get(0)).asString().contains("The Cave (Pupil 1)", "gold.webp");
        assertThat(book.notices()).last().asString().contains("Names (Pupil 2)", "types an answer");
    }
}
