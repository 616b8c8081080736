package parlour.web.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Client;
import parlour.testing.Site;

class RoundsTest {
    private Site site;
    private Classroom room;
    private Client ann;
    private Client ben;

    @BeforeEach
    void seatTheClass(@TempDir Path home) throws IOException {
        site = new Site(home);
        Classroom.stock(site.library());
        room = Classroom.openedBy(site.host());
        ann = room.admit(site.guest(), "Ann");
        ben = room.admit(site.guest(), "<b>Ben</b>");
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void theProjectorKeepsItsQrCodeAtTheStartOfAGameUntilTheRoomIsLocked() {
        room.press("start", "template", "picnic");
        assertThat(room.projector().body()).contains("QR code");

        room.press("start", "story", "fork");
        assertThat(room.projector().body()).contains("QR code");

        room.press("lock", "on", "true");
        assertThat(room.projector().body()).doesNotContain("QR code");
    }

    @Test
    void aWordReachesNoScreenButTheControlsUntilItsLineIsRevealed() throws Exception {
        room.press("remove", "player", "2");
        room.press("start", "template", "picnic");
        room.answer(ann, "<i>teapot");
        room.answer(ann, "walrus");
        room.answer(ann, "squishy");
        Watcher projector = new Watcher(room.host(), "/rooms/" + room.code() + "/screen/events");
        Watcher phone = new Watcher(room.admit(ben, "Ben"), "/join/" + room.code() + "/events");

        projector.awaits("All the words are in");
        assertThat(room.controls().text()).contains("<i>teapot", "walrus", "squishy");
        assertThat(projector.heard()).doesNotContain("teapot");

        room.press("approve");
        projector.awaits("&lt;i&gt;teapot");
        phone.awaits("Look at the big screen");
        assertThat(projector.heard()).contains("Ann").doesNotContain("walrus", "sat on it");
        assertThat(phone.heard()).doesNotContain("walrus", "sat on it");

        room.press("show", "lines", "2");
        projector.awaits("squishy");
        phone.awaits("squishy");
    }

    @Test
    void theProjectorNamesWhoIsStillThinkingAndTheDictionaryCanFinishForThem() throws IOException {
        room.press("start", "template", "picnic");
        room.answer(ann, "teapot");
        room.answer(ann, "walrus");

        assertThat(room.projector().text()).contains("2 of 3 words", "Still thinking <b>Ben</b>");
        assertThat(room.projector().body()).doesNotContain("Ann", "<b>Ben");
        assertThat(room.host().get("/rooms/" + room.code() + "/sheets").status())
                .isEqualTo(400);

        room.press("fill-missing");
        room.press("approve");
        assertThat(room.host().get("/rooms/" + room.code() + "/sheets").text())
                .contains("The Picnic", "teapot", "walrus", "Ann", "indeed.");
        byte[] pdf = room.host()
                .get("/rooms/" + room.code() + "/sheets.pdf")
                .response()
                .body();
        try (var document = Loader.loadPDF(pdf)) {
            assertThat(new PDFTextStripper().getText(document)).contains("teapot");
        }
    }

    @Test
    void theHostIsToldBeforeThePdfShowsAWordAsBoxes() {
        room.press("start", "template", "picnic");
        room.answer(ann, "洞窟");
        room.press("fill-missing");
        room.press("approve");
        Client browser = site.host().with("Accept", "text/html,*/*");
        String pdf = "/rooms/" + room.code() + "/sheets.pdf";

        assertThat(browser.get(pdf).text()).contains("□");
        assertThat(browser.get(pdf + "?anyway").body()).startsWith("%PDF");
    }

    @Test
    void theFilterAndTheHostCanEachSendAWordBack() {
        room.press("start", "template", "picnic");
        String slot = room.phone(ben).hidden().get("slot");

        assertThat(room.answer(ben, "s.h.i.t").text()).contains("Please choose another word.");
        assertThat(room.answer(ben, "x".repeat(201)).status()).isEqualTo(413);
        assertThat(room.answer(ben, "Scunthorpe").text()).contains("Thank you!");

        room.press("reject", "slot", slot, "word", "Scunthorpe");
        assertThat(room.phone(ben).text()).contains("would like a different word");
        assertThat(room.press("supply", "slot", slot, "word", "kettle").text()).contains("kettle");
        assertThat(room.phone(ben).text()).doesNotContain("kettle");
    }

    @Test
    void anAnswerForAnEarlierRoundIsNotTakenForThisOne() {
        room.press("start", "template", "picnic");
        var stale = room.phone(ann).hidden();
        room.press("start", "template", "picnic");
        String slot = room.phone(ann).hidden().get("slot");

        var reply = ann.post("/join/" + room.code() + "/answer", "turn", stale.get("turn"), "slot", slot, "word", "x");

        assertThat(reply.status()).isEqualTo(409);
        assertThat(room.projector().text()).contains("0 of 3 words");
    }

    @Test
    void theClassVotesAndTheHostBreaksTiesTypesAndUndoes() {
        room.press("start", "story", "fork");
        room.vote(ann, 2);
        room.vote(ann, 1);
        room.vote(ben, 2);
        assertThat(room.projector().text()).contains("Go left 1 vote", "Go right 1 vote", "2 of 2 have voted");

        room.press("close-vote");
        assertThat(room.projector().text()).contains("It’s a tie!");
        assertThat(room.vote(ben, 1).status()).isEqualTo(409);

        room.press("choose", "option", "2");
        assertThat(room.projector().text()).contains("You fall in a bog.", "GAME OVER");

        room.press("undo");
        assertThat(room.projector().text()).contains("The path forks.", "0 of 2 have voted");
        room.vote(ben, 1);
        room.press("close-vote");
        assertThat(room.phone(ann).text()).contains("Your host will type the answer.");

        room.press("type", "text", "Biscuit");
        assertThat(room.projector().text()).contains("Biscuit wags.");
    }

    @Test
    void theProjectorHasAStorysMarkupAndSoundAndNobodyCanPickAnUnclickableChoice() throws IOException {
        Path folder = Files.createDirectories(site.library().resolve("stories/rain"));
        Files.writeString(folder.resolve("rain.mp3"), "ID3");
        Files.writeString(
                folder.resolve("rain.ink"),
                "<u>Wet</u> # AUDIOLOOP: rain.mp3\n* [Fly # UNCLICKABLE]\n* [Run]\n- -> END");
        room.press("start", "story", "rain");

        assertThat(room.projector().body().lines().filter(line -> line.contains("screen-story")))
                .singleElement()
                .asString()
                .containsPattern("data-loop=\"/[^\"]+/rain.mp3\"");
        assertThat(room.phone(ann).body()).contains("<u>Wet</u>").doesNotContain("rain.mp3");
        assertThat(room.vote(ann, 1).status()).isEqualTo(400);
        assertThat(room.press("choose", "option", "1").status()).isEqualTo(400);
    }

    @Test
    void aMoveThatTheStoryDoesNotOfferIsRefused() {
        room.press("start", "story", "fork");

        assertThat(room.vote(ann, 3).status()).isEqualTo(400);
        assertThat(room.press("choose", "option", "0").status()).isEqualTo(400);
        assertThat(room.press("type", "text", "Biscuit").status()).isEqualTo(400);
        assertThat(room.press("approve").status()).isEqualTo(409);
        assertThat(room.press("start", "story", "spoon").status()).isEqualTo(404);
    }

    @Test
    void aRoundKeepsItsStoryAndItsVotesThroughAnEditAndARestart() throws IOException {
        room.press("start", "story", "fork");
        room.vote(ann, 2);
        Files.writeString(site.library().resolve("stories/fork.ink"), "Something else. -> END");

        site.restart();

        assertThat(room.phone(ann).text()).contains("Ann", "Your vote is in");
        room.press("close-vote");
        assertThat(room.projector().text()).contains("You fall in a bog.");
    }

    @Test
    void theTimerClosesTheVoteByItself() throws InterruptedException {
        room.press("start", "story", "fork");
        room.vote(ann, 2);
        Watcher projector = new Watcher(room.host(), "/rooms/" + room.code() + "/screen/events");

        room.press("timer", "seconds", "1");

        projector.awaits("You fall in a bog.");
    }

    @Test
    void playersStayBetweenRoundsAndOneWhoIsRemovedIsTold() throws InterruptedException {
        Watcher phone = new Watcher(ben, "/join/" + room.code() + "/events");
        room.press("start", "story", "fork");
        room.vote(ben, 1);
        room.press("remove", "player", "2");

        phone.awaits("Thank you for playing");
        assertThat(room.projector().text()).contains("0 of 1 have voted");
        assertThat(room.press("put-back", "player", "2").text()).contains("1 of 2 have voted");
        assertThat(room.press("end").text()).contains("Pick a game", "2 players");
        room.press("close");
        phone.awaitsTheEnd();
    }

    @Test
    void aClozeIsMarkedOnTheServerAndItsAnswersWaitForTheHost() throws IOException {
        Files.writeString(
                site.library().resolve("templates/river.txt"),
                "cloze: no help\n\nAn {=otter} swam under the {=bridge}.");
        room.press("start", "template", "river");
        String gaps = "/join/" + room.code() + "/gaps";
        String turn = room.phone(ann).hidden().get("turn");

        assertThat(ann.post(gaps, "turn", turn, "gap1", "walrus", "gap2", "Bridge")
                        .body())
                .contains("You got 1 out of 2.")
                .doesNotContain("otter");
        site.restart();
        assertThat(room.phone(ben).body()).contains("swam under").doesNotContain("otter", "walrus");
        assertThat(room.projector().body()).contains("1 of 2 has checked").doesNotContain("otter", "walrus", "Ann");
        assertThat(room.controls().text().replaceAll("\\s+", ""))
                .contains("1of1walrus", "Ann111", "<b>Ben</b>Notcheckedyet");

        room.press("answers");
        assertThat(room.phone(ann).text()).contains("The answers", "otter");
        assertThat(room.projector().body())
                .contains("The hardest gaps: 1 (otter)")
                .doesNotContain("walrus");
        ben.post(gaps, "turn", room.controls().hidden().get("turn"), "gap1", "otter", "gap2", "bridge");
        assertThat(room.controls().text()).contains("Not checked yet");
    }
}
