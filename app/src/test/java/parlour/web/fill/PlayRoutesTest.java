package parlour.web.fill;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.web.fill.Forms.boxes;
import static parlour.web.fill.Forms.submit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.testing.Client;
import parlour.testing.Client.Reply;
import parlour.testing.Site;
import parlour.text.Message;

class PlayRoutesTest {
    private static Site site;

    private final Client guest = site.guest();

    @BeforeAll
    static void serve(@TempDir Path home) throws IOException {
        site = new Site(home);
        Files.writeString(
                Files.createDirectories(site.library().resolve("templates")).resolve("pair.txt"),
                "title: Pair\ntags: testing\n\nThe secret {noun} met a {noun}.");
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @ParameterizedTest
    @CsvSource({
        "alien-report, planet",
        "tech-support, computer-company",
        "pirate-rules, sea-creature",
        "homework, animal",
        "grans-recipe, liquid"
    })
    void eachTemplateAsksForItsOwnCategoriesAndUsesEveryAnswer(String name, String category) {
        Reply form = guest.get("/fill/play/" + name);
        List<String> boxes = List.copyOf(boxes(form).keySet());
        String[] answers =
                boxes.stream().flatMap(box -> Stream.of(box, "«" + box + "»猫")).toArray(String[]::new);

        assertThat(form.body()).contains("data-category=\"" + category + "\"");
        assertThat(submit(guest, form, "/fill/play/" + name, answers).hidden())
                .containsKeys(boxes.toArray(String[]::new));
        assertThat(submit(guest, form, "/fill", answers).text().split("猫", -1)).hasSizeGreaterThan(boxes.size());
    }

    @Test
    void theFormHidesTheStoryAndExplainsEachBlank() {
        assertThat(guest.get("/fill/play/pair").text())
                .contains("A naming word", "teapot")
                .doesNotContain("secret");
    }

    @Test
    void theSameTemplateNeverComesTwiceRunning() {
        String last = "";
        for (int i = 0; i < 200; i++) {
            String next = guest.get("/fill").hidden().get("template");
            assertThat(next).isNotEqualTo(last);
            last = next;
        }
    }

    @Test
    void answersAreKeptApartAndStayText() {
        Reply story = guest.post("/fill", "template", "pair", "w1-noun", "<b>\"&'", "w2-noun", "owl");

        assertThat(story.body()).doesNotContain("<b>\"");
        assertThat(story.text()).contains("The secret <b>\"&'noun met an owlnoun.", "Play another");
    }

    @Test
    void aMissingAnswerIsAskedForAgainWithTheOthersKept() {
        Reply form = guest.post("/fill", "template", "pair", "w1-noun", "hat", "w2-noun", "  ");

        assertThat(boxes(form).values()).containsExactly("hat", "");
        assertThat(form.body())
                .containsOnlyOnce("aria-invalid")
                .contains("still need a word")
                .doesNotContain("secret");
    }

    @Test
    void anOverlongAnswerIsRefusedButNotLost() {
        Reply form = guest.post("/fill", "template", "pair", "w1-noun", "hat", "w2-noun", "x".repeat(201));

        assertThat(form.status()).isEqualTo(413);
        assertThat(boxes(form).values()).containsExactly("hat", "x".repeat(201));
    }

    @Test
    void theDieWorksWithoutScripts() {
        var boxes = boxes(guest.post("/fill", "template", "pair", "w1-noun", "hat", "roll", "1"));

        assertThat(boxes.get("w1-noun")).isEqualTo("hat");
        assertThat(boxes.get("w2-noun")).isNotEmpty();
        assertThat(guest.post("/fill", "template", "pair", "roll", "2").status())
                .isEqualTo(400);
    }

    @Test
    void surpriseMeFillsOnlyTheEmptyBoxes() {
        assertThat(guest.post("/fill", "template", "pair", "w1-noun", "hat", "do", "surprise")
                        .text())
                .contains("The secret hatnoun met a");
    }

    @Test
    void anUnknownTemplateIsAFriendlyNotFound() {
        Reply missing = guest.get("/fill/play/homewrok");

        assertThat(missing.status()).isEqualTo(404);
        assertThat(missing.text()).contains("Did you mean \"homework\"?");
        assertThat(guest.post("/fill", "template", "../pair/x").status()).isEqualTo(404);
    }

    @Test
    void theListIsByThemeAndCanBeSearched() {
        assertThat(guest.get("/fill/all").body()).contains("<h2>Computers</h2>", "<h2>Testing</h2>");
        assertThat(guest.get("/fill/all?tag=Testing").body())
                .contains("/fill/play/pair")
                .doesNotContain("homework");
        assertThat(guest.get("/fill/all?q=computers+tech").body())
                .containsOnlyOnce("/fill/play/")
                .contains("tech-support");
        assertThat(guest.get("/fill/all?q=zzz").text()).contains("no story matches");
    }

    @Test
    void worksheetsBookletsAndFinishedStoriesComeAsPdf() {
        assertThat(guest.get("/fill/print?template=pair&paper=letter&bank=on").body())
                .startsWith("%PDF");
        assertThat(guest.get("/fill/print?tag=space").header("Content-Disposition"))
                .contains("booklet.pdf");
        assertThat(guest.post("/fill/print", "template", "pair", "w1-noun", "a", "w2-noun", "b")
                        .body())
                .startsWith("%PDF");
    }

    @Test
    void aBrowserIsToldOfAMissingKeyHoweverTheWorksheetWasAskedFor() {
        Client browser = site.guest().with("Accept", "text/html,*/*");
        String notice = Message.of("paper.no-key", "Pair").toString();

        assertThat(browser.get("/fill/print?template=pair&key=on").text()).contains(notice);
        assertThat(browser.get("/fill/print?template=pair&key=on&anyway").body())
                .startsWith("%PDF");
        assertThat(browser.get("/fill/print?template=pair").body()).startsWith("%PDF");
        assertThat(guest.get("/fill/print?template=pair&key=on").body()).startsWith("%PDF");

        Reply posted = browser.post("/fill/make", "source", "title: Pair\n\nA \"{noun}\".", "do", "print", "key", "on");
        assertThat(posted.text()).contains(notice);
        assertThat(submit(browser, posted, "/fill/make?anyway").header("Content-Disposition"))
                .contains("pair.pdf");

        assertThat(browser.post("/fill/make", "source", "title: Pair\n\n洞窟 {noun}.", "do", "print", "key", "on")
                        .text())
                .contains(notice, Message.of("paper.lacks-letters").toString());
    }

    @Test
    void aSharedLinkOutlivesARestartAndOnlyItsMakerOrTheHostDeletesIt() {
        Reply story = guest.post("/fill", "template", "pair", "w1-noun", "hat", "w2-noun", "owl");
        assertThat(guest.get("/fill/shared").text()).contains("There are none");
        Reply shared = submit(guest, story, "/fill/shared");
        assertThat(shared.text()).contains("only on this computer");
        String link = shared.path();
        site.restart();
        Client other = site.guest();

        assertThat(other.get(link).text()).contains("met an owl").doesNotContain("Delete");
        assertThat(other.get("/fill/shared").body()).doesNotContain(link);
        assertThat(other.post(link + "/delete").status()).isEqualTo(403);
        assertThat(site.host().get("/fill/shared").body()).contains(link + "/delete");
        assertThat(guest.post(link + "/delete").status()).isEqualTo(200);
        assertThat(other.get(link).status()).isEqualTo(404);
    }

    @Test
    void aRudeStoryIsNotSharedAndItsWordsCanBeChanged() {
        Reply form = guest.post("/fill/shared", "template", "pair", "w1-noun", "hat", "w2-noun", "sh1t");

        assertThat(form.status()).isEqualTo(400);
        assertThat(form.text()).contains("choose another word");
        assertThat(boxes(form)).containsEntry("w1-noun", "hat");
        assertThat(form.body()).containsOnlyOnce("aria-invalid").contains("\"h1\" aria-invalid");
    }

    @Test
    void playAnotherKeepsToTheChosenTag() {
        assertThat(guest.get("/fill/all?tag=beginners").body()).contains("/fill/play/my-lunch-box?tag=beginners");
        assertThat(guest.post("/fill/play/my-lunch-box?tag=beginners", "do", "surprise")
                        .body())
                .contains("/fill?tag=beginners&amp;after=my-lunch-box");
        for (int i = 0; i < 10; i++) {
            assertThat(guest.get("/fill?tag=beginners&after=my-lunch-box")
                            .hidden()
                            .get("template"))
                    .isIn("look-at-my-pet", "do-not-wake-the-baby");
        }
    }
}
