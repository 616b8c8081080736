package parlour.web.fill;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.web.fill.Forms.boxes;
import static parlour.web.fill.Forms.submit;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.fill.Template;
import parlour.fill.read.TemplateReader;
import parlour.testing.Client;
import parlour.testing.Client.Reply;
import parlour.testing.Pdf;
import parlour.testing.Site;

class MakeRoutesTest {
    private static final String TEXT =
            "\nThe old dog walked slowly to the {river}.\n\nThen <it> found an apple in the garden.";

    private static Site site;

    private final Client guest = site.guest();

    @BeforeAll
    static void serve(@TempDir Path home) {
        site = new Site(home);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void aPastedTextDownloadsAsATemplateThatGivesItBackExactly() {
        Reply editor = guest.post("/fill/make", "text", TEXT, "count", "3", "seed", "1");
        Reply download = submit(guest, editor, "/fill/make", "do", "download", "title", "Old Dog");
        Template template = TemplateReader.readOne(download.body());

        assertThat(download.header("Content-Disposition")).contains("old-dog.txt");
        assertThat(template.blanks()).hasSize(3);
        assertThat(template.fillLiterally(template.answers()).text()).isEqualTo(TEXT);
    }

    @Test
    void onlyTheTickedKindsAreBlanked() {
        assertThat(guest.post("/fill/make", "text", TEXT, "category", "adverb").hidden())
                .containsEntry("picks", "4:adverb");
    }

    @Test
    void textThatIsNotEnglishGetsANoticeAndCanStillBeBlanked() {
        Reply editor = guest.post("/fill/make", "text", "Le petit chien mange une pomme dans le jardin de ma tante.");

        assertThat(editor.text()).contains("English");
        assertThat(boxes(submit(guest, editor, "/fill/make", "picks", "2:animal", "do", "play")))
                .containsOnlyKeys("w1-animal");
    }

    @Test
    void whatWasNotUnderstoodOfATypedTemplateIsToldOnceBeforeItIsUsed() {
        Reply blank = guest.get("/fill/make");
        Reply notes = submit(guest, blank, "/fill/make", "source", "My {noun} ate\nmy [animal].", "do", "play");

        assertThat(notes.text()).contains("Line 2: \"[animal]\" was read as text, not as a blank.");
        assertThat(boxes(notes)).isEmpty();
        assertThat(boxes(submit(guest, notes, "/fill/make", "do", "play"))).containsOnlyKeys("w1-noun");
        assertThat(boxes(submit(guest, blank, "/fill/make", "source", "My {noun}.", "do", "play")))
                .containsOnlyKeys("w1-noun");
    }

    @Test
    void aPastedPackIsNotCutToItsFirstStoryInSilence() {
        String story = "{\"title\": \"Pets\", \"blanks\": [\"noun\"], \"value\": [\"My \", \".\"]}";
        Client host = site.host();
        Reply notes = submit(host, host.get("/fill/make"), "/fill/save", "source", "[" + story + "," + story + "]");

        assertThat(notes.text()).contains("This holds 2 stories, and only the first will be used.");
        assertThat(notes.body()).contains("action=\"/fill/save\"");
        assertThat(host.get("/fill/play/pets").status()).isEqualTo(404);
        submit(host, notes, "/fill/save");
        assertThat(boxes(host.get("/fill/play/pets"))).containsOnlyKeys("w1-noun");
    }

    @Test
    void theFlipAsksOnlyForLabelsWithNoWordList() {
        Reply form = guest.post("/fill/make", "source", "My {noun} ate my {gizmo}.", "do", "surprise");

        assertThat(form.text()).contains("needs your help");
        assertThat(boxes(form).get("w1-noun")).isNotEmpty();
        assertThat(submit(guest, form, "/fill", "w1-noun", "hat", "w2-other", "doodah")
                        .text())
                .contains("ate my doodah");
    }

    @Test
    void aRefusalKeepsWhatWasTyped() {
        Reply page = guest.post("/fill/make", "source", "My {noun|plurel}", "do", "play");

        assertThat(page.status()).isEqualTo(400);
        assertThat(page.body()).contains("Did you mean", "My {noun|plurel}</textarea>");
        assertThat(guest.post("/fill/make", "text", TEXT, "picks", "", "do", "play")
                        .text())
                .contains("no blanks yet", "old dog");
    }

    @Test
    void aTextPastTheLimitIsRefusedByName() {
        Reply page = guest.post("/fill/make", "text", "a".repeat(Template.MAX_BYTES + 1));

        assertThat(page.status()).isEqualTo(413);
        assertThat(page.body()).contains("1 MB");
    }

    @Test
    void aHeadingBecomesTheTitleAndIsShownOnce() {
        Reply editor = guest.post("/fill/make", "text", "River Days\n" + TEXT);
        Reply story = submit(guest, editor, "/fill/make", "title", "River Days", "do", "surprise");

        assertThat(editor.body()).contains("value=\"River Days\"");
        assertThat(story.body()
                        .substring(
                                story.body().indexOf("<article"), story.body().indexOf("</article")))
                .containsOnlyOnce("River Days");
    }

    @Test
    void withoutScriptsTheChosenBlanksCanBeTypedOver() {
        assertThat(guest.post("/fill/make", "text", TEXT, "picks", "4:adverb", "do", "source")
                        .body())
                .contains("The old dog walked {adverb=slowly} to the");
    }

    @Test
    void onlyTheHostSavesAndDeletesAndNothingIsReplacedUnasked() {
        Client host = site.host();
        Path file = site.library().resolve("templates/mine.txt");

        assertThat(guest.post("/fill/save", "source", "A NOUN", "title", "Mine").status())
                .isEqualTo(401);
        assertThat(host.post("/fill/save", "source", "A NOUN", "title", "../Mine")
                        .text())
                .contains("is in the library");
        assertThat(host.post("/fill/save", "source", "I VERB", "title", "Mine").text())
                .contains("Replace it");
        assertThat(file).content().contains("{NOUN}");
        host.post("/fill/save", "source", "I VERB", "title", "Mine", "replace", "mine");
        assertThat(boxes(guest.get("/fill/play/mine"))).containsOnlyKeys("w1-verb");

        assertThat(guest.post("/fill/delete", "template", "mine").status()).isEqualTo(401);
        assertThat(host.post("/fill/delete", "template", "homework").status()).isEqualTo(400);
        host.post("/fill/delete", "template", "mine");
        assertThat(file).doesNotExist();
    }

    @Test
    void aYesToReplacingOneTitleIsNoYesToAnotherAndOtherTitlesAreLeftAlone() {
        Client host = site.host();
        host.post("/fill/save", "source", "A NOUN", "title", "Week 2");

        assertThat(host.post("/fill/save", "source", "I VERB", "title", "Week 2", "replace", "week-1")
                        .status())
                .isEqualTo(409);
        assertThat(boxes(guest.get("/fill/play/week-2"))).containsOnlyKeys("w1-noun");
        assertThat(host.post("/fill/save", "source", "I VERB", "title", "Homework")
                        .body())
                .contains("/fill/play/homework-2");
        assertThat(guest.get("/fill/play/homework").text()).contains("Why My Homework Is Late");
        assertThat(guest.get("/fill/make").text()).contains("Only the host can save");
    }

    @Test
    void aSavedPassagePrintsWithItsKeyOrAsACloze() {
        site.host().post("/fill/save", "text", TEXT, "picks", "4:adverb", "title", "Keyed");

        assertThat(guest.get("/fill/all?q=keyed").body()).contains("template=keyed&amp;key=on");
        assertThat(guest.get("/fill/play/keyed").body()).contains("name=\"key\"", "name=\"cloze\"");
        assertThat(Pdf.read(guest.get("/fill/print?template=keyed&key=on&cloze=on")
                                .response()
                                .body())
                        .pages())
                .hasSize(2)
                .last()
                .asString()
                .contains("slowly");
    }

    @Test
    void lettersThatAPdfLacksLeadToAPageToPrint() {
        Reply page = guest.with("Accept", "text/html")
                .post(
                        "/fill/make",
                        "text",
                        "ねこ が すき です",
                        "picks",
                        "0:noun",
                        "mode",
                        "cloze",
                        "bank",
                        "on",
                        "key",
                        "on",
                        "do",
                        "print");

        assertThat(page.text()).contains("as boxes", "ねこ", "Answer key");
        assertThat(page.body()).contains("data:application/pdf;base64,JVBER");
    }

    @Test
    void aClozeFromSpellingWordsNamesThoseNotFoundAndMarksItselfWithoutScripts() {
        Reply editor =
                guest.post("/fill/make", "text", TEXT, "mode", "cloze", "rule", "list", "words", "Dog, apple, zebra");
        Reply exercise = submit(guest, editor, "/fill/make", "do", "play");

        assertThat(editor.text()).contains("2 gaps", "these words: zebra");
        assertThat(submit(guest, exercise, "/fill", "gap1", " DOG ", "gap2", "pear", "do", "check")
                        .text())
                .contains("You got 1 out of 2.");
    }
}
