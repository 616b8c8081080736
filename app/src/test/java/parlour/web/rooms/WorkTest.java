package parlour.web.rooms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.testing.Client;
import parlour.testing.Site;
import parlour.text.Zip;

class WorkTest {
    private static final String CAVE = "# title: The Cave\nIt is <dark>.\n* [Run] Phew. -> END\n";

    private Site site;
    private Classroom room;
    private Client ann;

    @BeforeEach
    void seatTheClass(@TempDir Path home) {
        site = new Site(home);
        room = Classroom.openedBy(site.host());
        ann = room.admit(site.guest(), "Ann");
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void theWorkshopOffersToHandInOnlyToSomeoneInARoom() {
        assertThat(ann.get("/workshop").text()).contains("Hand in to my room");
        assertThat(site.guest().get("/workshop").text()).doesNotContain("Hand in");
    }

    @Test
    void theFillInMakerOffersToHandInOnlyToSomeoneInARoom() {
        assertThat(ann.get("/fill/make").text()).contains("Hand in to my room");
        assertThat(site.guest().get("/fill/make").text()).doesNotContain("Hand in");
    }

    @Test
    void theHostReadsAndPlaysAStoryThatWasHandedIn() {
        assertThat(ann.post("/join/hand-in", "draft", draft(CAVE)).text()).contains("You handed in The Cave");
        assertThat(room.projector().text()).doesNotContain("Cave");
        assertThat(room.host().get(work()).text()).contains("A story by Ann", "It is <dark>.");

        room.host().post(work() + "/play");
        room.host().post(work() + "/clear");

        assertThat(room.projector().text()).contains("The Cave", "It is <dark>.", "Run");
        assertThat(room.controls().text()).doesNotContain("Handed in");
    }

    @Test
    void fillInsWithNoTitleDoNotReplaceEachOther() {
        ann.post("/join/hand-in", "source", "My NOUN purrs.");
        ann.post("/join/hand-in", "source", "The NOUN barks\nat the moon all night.");

        assertThat(room.controls().text()).contains("My ___ purrs.", "The ___ barks at the moon");
    }

    @Test
    void storiesWithMistakesOrNoTitleDoNotReplaceEachOther() {
        for (String start :
                List.of("# title: The Well\nHello.", "# title: The Hill\nHello.", "It rained.", "It snowed.")) {
            ann.post("/join/hand-in", "draft", draft(start + "\n-> nowhere\n"));
        }

        assertThat(room.controls().text()).contains("The Well", "The Hill", "It rained.", "It snowed.");
        assertThat(room.host().get(work()).text()).contains("nowhere", "Download", "Open in the workshop");
    }

    @Test
    void aTitleThatIsHandedInAgainIsReplacedOnlyIfNothingWouldBeLost() {
        for (String ink : List.of("A wolf.", "A wolf.", "A wolf.\nIt howls.")) {
            ann.post("/join/hand-in", "draft", draft("# title: My story\n" + ink + "\n"));
        }
        assertThat(room.controls().text()).containsOnlyOnce("My story");
        String wolf = work();

        ann.post("/join/hand-in", "draft", draft("# title: My story\nA rocket.\n"));

        assertThat(room.controls().text()).contains("My story (2)");
        assertThat(room.phone(ann).text()).contains("My story (2)");
        assertThat(room.host().get(wolf).text()).contains("It howls.");
    }

    @Test
    void savingToTheLibraryReplacesNothingUnasked() {
        Path saved = site.library().resolve("templates/pets.txt");
        ann.post("/join/hand-in", "title", "Pets", "source", "My NOUN purrs.");
        assertThat(room.host().post(work() + "/save", "name", "../Pets").text()).contains("in the library as pets");
        room.host().post(work() + "/clear");
        ann.post("/join/hand-in", "title", "Pets", "source", "My NOUN barks.");

        assertThat(room.host().post(work() + "/save", "name", "pets").status()).isEqualTo(409);
        assertThat(saved).content().contains("purrs").doesNotContain("Ann");

        assertThat(room.host()
                        .post(work() + "/save", "name", "pets", "replace", "another name")
                        .status())
                .isEqualTo(409);
        room.host().post(work() + "/save", "name", "pets", "replace", "pets");
        assertThat(saved).content().contains("barks");
    }

    @Test
    void aBrokenStoryCanBeHandedInButSaysWhyItCannotBePlayed() {
        ann.post("/join/hand-in", "draft", draft("Hello.\n-> nowhere\n"));

        var reply = room.host().post(work() + "/play");

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.text()).contains("story.ink:2", "nowhere");
    }

    @Test
    void savingAStoryThatCanGetStuckWarnsTheHost() {
        ann.post("/join/hand-in", "draft", draft("-> cave\n== cave\nIt is dark.\n* [Wait] -> cave\n"));

        assertThat(room.host().post(work() + "/save", "name", "Cave").text())
                .contains("in the library as cave", "A check found problems");
    }

    @Test
    void onlyAPlayerCanHandInAndOnlySoMuch() {
        assertThat(site.guest().post("/join/hand-in", "draft", draft(CAVE)).text())
                .contains("You are not in a room");
        assertThat(ann.post("/join/hand-in", "draft", draft("// " + "x".repeat(3_000_000)))
                        .status())
                .isEqualTo(413);
    }

    @Test
    void aGameIsSentToTheRoomThatThisBrowserIsHosting() {
        Classroom.openedBy(site.host());

        var reply = room.host().post("/rooms/send", "source", "My NOUN purrs.");

        assertThat(reply.path()).isEqualTo("/rooms/" + room.code());
        assertThat(room.phone(ann).text()).contains("Word 1 of 1", "noun").doesNotContain("purrs");
    }

    @Test
    void aGameInProgressEndsOnlyOnceTheHostAgrees() {
        room.host().post("/rooms/send", "title", "Pets", "source", "My NOUN purrs.");
        ann.post("/join/hand-in", "draft", draft(CAVE));

        var sent = room.host().post("/rooms/send", "draft", draft(CAVE));
        var handedIn = room.host().post(work() + "/play");

        assertThat(sent.text()).contains("The room is still playing Pets");
        assertThat(handedIn.text()).contains("The room is still playing Pets");
        assertThat(room.phone(ann).text()).contains("Word 1 of 1");

        Map<String, String> form = handedIn.hidden();
        room.host()
                .post(
                        "/rooms/send",
                        "draft",
                        form.get("draft"),
                        "room",
                        form.get("room"),
                        "ending",
                        form.get("ending"));
        assertThat(room.projector().text()).contains("It is <dark>.");
    }

    @Test
    void aHostWithNoRoomIsAskedRatherThanSentToAnotherTeachers() {
        Client colleague = site.host();

        var asked = colleague.post("/rooms/send", "draft", draft(CAVE));
        var sent = colleague.post("/rooms/send", "draft", asked.hidden().get("draft"), "room", "new");

        assertThat(asked.text()).contains("Which room should play The Cave?", room.code());
        assertThat(sent.text()).contains("It is <dark>.").doesNotContain(room.code());
    }

    @Test
    void aStoryKeepsItsPicturesWhichPlayersSeeOnlyOnceItIsPlayed() {
        byte[] cat = "GIF89a a cat".getBytes(UTF_8);
        StoryFiles story = StoryFiles.of("story.ink", "Look. # IMAGE: art/My%20Cat.gif\n-> END\n")
                .withMedia(List.of(MediaFile.of("art/my cat.gif", cat)));
        ann.post("/join/hand-in", "draft", story.json());
        String picture = work().replace("/work/", "/media/") + "/art/my%20cat.gif";

        assertThat(room.host().get(work()).body()).contains(picture);
        assertThat(ann.get(picture).status()).isEqualTo(404);
        assertThat(Zip.read(
                        "work", room.host().get(work() + "/download").response().body()))
                .extracting(Zip.Packed::name)
                .containsExactly("story.ink", "art/my cat.gif");

        room.host().post(work() + "/play");
        site.restart();

        assertThat(room.projector().body()).contains(picture);
        assertThat(ann.get(picture).response().body()).isEqualTo(cat);
        assertThat(site.guest().get(picture).status()).isEqualTo(404);
    }

    private String work() {
        return Pattern.compile("/rooms/\\w+/work/[\\w-]+")
                .matcher(room.controls().body())
                .results()
                .findFirst()
                .orElseThrow()
                .group();
    }

    private static String draft(String text) {
        return StoryFiles.of(Map.of("story.ink", text)).json();
    }
}
