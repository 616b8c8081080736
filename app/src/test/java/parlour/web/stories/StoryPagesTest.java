package parlour.web.stories;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import parlour.testing.Client.Reply;

class StoryPagesTest extends OnAStorySite {
    private static final String GRANNY = "/stories/grannys-garden";

    @Test
    void aGameSurvivesARestartOfTheServerAndItsEndingIsRemembered() {
        play(GRANNY, "y", "left");
        site.restart();

        assertThat(play(GRANNY, "2", "2").text()).containsOnlyOnce("YOU WIN").contains("Endings found: 1 of 5");
        assertThat(play(GRANNY, "n").text()).contains("Granny hopes to see you back soon. Goodbye");
        assertThat(guest.get("/stories").text()).contains("Endings found: 1 of 5");
        assertThat(site.guest().get(GRANNY).text())
                .contains("Endings found: 0 of 5")
                .doesNotContain("crossroads");
    }

    @Test
    void badAnswersGetTheTwoMessagesAndTheQuestion() {
        assertThat(play(GRANNY, " ").text()).contains("INVALID ENTRY Will you rescue her?");
        assertThat(play(GRANNY, "<up>").text()).contains("<up> INCORRECT ENTRY Will you rescue her?");
    }

    @Test
    void aFormSentTwiceCountsOnce() {
        String turn = guest.get(GRANNY).hidden().get("turn");
        guest.post(GRANNY, "turn", turn, "answer", "1");

        Reply second = guest.post(GRANNY, "turn", turn, "answer", "1");

        assertThat(second.status()).isEqualTo(409);
        assertThat(second.text())
                .contains("That answer was not used", "Which way will you go?")
                .doesNotContain("bear's den");
    }

    @Test
    void anEditShowsAtOnceAndSaysWhenItCostsAMove() throws IOException {
        write("tale.ink", "Pick.\n* [Red] Dragons.\n- -> END");
        play("/stories/tale", "1");

        write("tale.ink", "Pick.\n* [Blue] Cake.\n* [Red] Dragons.\n- -> END");
        assertThat(guest.get("/stories/tale").text()).contains("Dragons.").doesNotContain("Cake.");

        write("tale.ink", "Pick.\n* [Blue] Cake.\n- -> END");
        assertThat(guest.get("/stories/tale").text())
                .contains("The story has changed")
                .doesNotContain("Cake.");
    }

    @Test
    void theBookDoesNotSayAChoiceTwice() throws IOException {
        write("été.ink", "Well?\n* Hello there.\n- -> END");
        guest.get("/stories/%C3%A9t%C3%A9?look=book");

        assertThat(play("/stories/%C3%A9t%C3%A9", "1").body()).contains("class=\"said repeated\"");
    }

    @Test
    void onlyTheAuthorsSafeMarkupBecomesMarkup() throws IOException {
        write(
                "tale.ink",
                "# title: <i>T\nVAR n = \"\"\n<b>a</b> <i>b</i>c <script>x</script> # input: n\nHi {n}\n-> END");

        assertThat(play("/stories/tale", "<b>Ann</b>").body())
                .contains("<strong>a</strong> <em>b</em>c &lt;script&gt;", "Hi &lt;b&gt;Ann&lt;/b&gt;", "&lt;i&gt;T");
    }

    @Test
    void picturesComeOnlyFromTheStorysFolder() throws IOException {
        write("tale/tale.ink", "# IMAGE: art/old map.svg\nA map.\n# IMAGE: ../other.svg\nMore.");
        write("tale/art/old map.svg", "<svg/>");
        write("other.svg", "<svg/>");

        Reply picture = guest.get("/stories/tale/images/art/old%20map.svg");

        assertThat(guest.get("/stories/tale").body())
                .contains("src=\"/stories/tale/images/art/old%20map.svg\"", "[Picture: ../other.svg]");
        assertThat(picture.body()).isEqualTo("<svg/>");
        assertThat(picture.header("Content-Security-Policy")).startsWith("sandbox");
        assertThat(guest.get("/stories/tale/images/tale.ink").status()).isEqualTo(404);
        assertThat(guest.get("/stories/tale/images/..%2Fother.svg").status()).isIn(400, 404);
    }

    @Test
    void theShelfSearchesByTagAndShowsWhatIsBroken() throws IOException {
        write("bad.ink", "Hi\n-> nowhere");

        assertThat(guest.get("/stories?q=puzzle+-sea").text())
                .contains("Granny's Garden")
                .doesNotContain("Gull Rock");
        assertThat(guest.get("/stories").text()).contains("bad.ink:2:", "Gull Rock");
        assertThat(guest.get("/stories/bad").text()).contains("cannot be played", "-> nowhere");
        assertThat(guest.get("/stories/gul-rock").status()).isEqualTo(404);
    }

    @Test
    void theSearchKnowsTitlesAndACardSaysWhoAStoryIsFor() {
        assertThat(guest.get("/stories?q=GULL+ro").text())
                .contains("The Light on Gull Rock", "the lighthouse is dark", "Ages 8 to 12")
                .containsPattern("About \\d+ minutes")
                .doesNotContain("Granny");
        assertThat(guest.get("/stories?q=granny%27s").text()).contains("Granny's Garden");
        assertThat(guest.get("/stories?q=gull+-sea").text()).doesNotContain("Gull Rock");
    }

    @Test
    void aStoryThatHidesABundledOneHasGamesOfItsOwn() throws IOException {
        play(GRANNY, "y", "left");
        write("grannys-garden.ink", "Mine.\n* [On] More.\n- -> END");

        assertThat(guest.get(GRANNY).text()).contains("Mine.").doesNotContain("The story has changed");
        assertThat(play(GRANNY, "1").text()).contains("More.");
        site.host().post(GRANNY + "/delete");
        assertThat(guest.get(GRANNY).text()).contains("bear's den");
    }

    @Test
    void startingAgainCanBeUndoneAfterTheServerRestarts() {
        assertThat(play(GRANNY, "y", "left", ":restart").text()).doesNotContain("bear's den");
        site.restart();

        assertThat(play(GRANNY, ":undo").text()).contains("bear's den");
    }

    @Test
    void aPageServesItsOwnSoundsAndNothingFromAnotherHost() throws IOException {
        write("tale/tale.ink", "Hark. # AUDIO: Bell.MP3 # IMAGE: https:\\/\\/example.org/a.png\n-> END");
        write("tale/bell.mp3", "ID3ring");

        assertThat(guest.get("/stories/tale").body())
                .contains("src=\"/stories/tale/sounds/bell.mp3\"", "Mute", "[Picture: https://example.org/a.png]")
                .doesNotContain("src=\"https");
        assertThat(guest.get("/stories/tale/sounds/bell.mp3").body()).isEqualTo("ID3ring");
        assertThat(guest.get("/stories/tale/sounds/tale.ink").status()).isEqualTo(404);
        assertThat(guest.get("/stories/tale/download").header("Content-Disposition"))
                .contains("tale.html");
    }

    @Test
    void onlyTheHostDeletesAndNeverABundledStory() throws IOException {
        Path file = write("tale.ink", "Pick.\n* [Red] Dragons.\n- -> END");
        play("/stories/tale", "1");

        assertThat(guest.post("/stories/tale/delete").status()).isEqualTo(401);
        assertThat(site.host().post(GRANNY + "/delete").status()).isEqualTo(400);
        assertThat(site.host().post("/stories/tale/delete").path()).isEqualTo("/stories");
        assertThat(file).doesNotExist();
        write("tale.ink", "Pick.\n* [Red] Dragons.\n- -> END");
        assertThat(guest.get("/stories/tale").text()).doesNotContain("Dragons.");
    }

    private Reply play(String address, String... answers) {
        Reply page = guest.get(address);
        for (String answer : answers) {
            page = guest.post(address, "turn", page.hidden().get("turn"), "answer", answer);
        }
        return page;
    }
}
