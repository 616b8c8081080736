package parlour.web.rooms;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.zxing.BinaryBitmap;
import com.google.zxing.RGBLuminanceSource;
import com.google.zxing.common.HybridBinarizer;
import com.google.zxing.qrcode.QRCodeReader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.room.RoomCode;
import parlour.testing.Client;
import parlour.testing.Site;

class DoorTest {
    private Site site;
    private Classroom room;

    @BeforeEach
    void open(@TempDir Path home) {
        site = new Site(home);
        room = Classroom.openedBy(site.host());
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void onlyTheHostOpensSeesOrRunsARoom() {
        Client pupil = room.admit(site.guest(), "Ann");
        String here = "/rooms/" + room.code();

        assertThat(List.of("", "/screen", "/events", "/screen/events", "/sheets", "/sheets.pdf", "/work/x"))
                .allSatisfy(page -> assertThat(pupil.get(here + page).status()).isEqualTo(401));
        assertThat(List.of("/rooms", "/rooms/send", here + "/lock", here + "/close", here + "/work/x/save"))
                .allSatisfy(form -> assertThat(pupil.post(form).status()).isEqualTo(401));
        assertThat(pupil.get("/rooms").body()).doesNotContain(room.code());
        assertThat(room.host().get("/rooms").text()).contains(room.code(), "1 player");
    }

    @Test
    void aScriptOpensARoomWithTheKeyAsABearerToken() {
        var reply = site.guest()
                .with("Authorization", "Bearer " + Site.HOST_KEY)
                .with("Accept", "application/json")
                .postExactly("/rooms", "");

        assertThat(reply.status()).isEqualTo(201);
        assertThat(reply.body()).matches("\\{\"code\":\"[A-Z]{6}\"}");
    }

    @Test
    void aRefusedNicknameIsAskedForAgainWithTheCodeKept() {
        room.admit(site.guest(), "Ann");
        String typed = room.code().toLowerCase(Locale.ROOT);

        var reply = site.guest().post("/join", "code", typed, "nickname", "ann");

        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.body()).contains("already has that nickname", "value=\"" + typed + "\"");
    }

    @Test
    void aLockedRoomTurnsAwayOnlyNewcomers() {
        Client ann = room.admit(site.guest(), "Ann");
        room.press("lock", "on", "true");

        assertThat(site.guest()
                        .post("/join", "code", room.code(), "nickname", "Ben")
                        .text())
                .contains("locked");
        assertThat(room.phone(ann).text()).contains("You’re in!");
        assertThat(room.projector().text()).contains("locked").doesNotContain("Come and play", "type the code");
    }

    @Test
    void aFormThatIsSentTwiceOpensOneRoom() {
        Client host = room.host();
        String once = host.get("/rooms").hidden().get("once");

        String first = host.post("/rooms", "once", once).path();

        assertThat(host.post("/rooms", "once", once).path()).isEqualTo(first);
        assertThat(host.post("/rooms", "once", host.get("/rooms").hidden().get("once"))
                        .path())
                .isNotEqualTo(first);
    }

    @Test
    void theHostKeyLeadsBackToThePageThatAskedForIt() {
        for (String page : new String[] {"/rooms", "/rooms/" + room.code()}) {
            Client teacher = site.guest();
            String next = teacher.get(page).hidden().get("next");

            assertThat(teacher.post("/host", "key", Site.HOST_KEY, "next", next).path())
                    .isEqualTo(page);
        }
    }

    @Test
    void otherDevicesCanComeBackAfterARestartOnlyWhileARoomIsOpen() {
        assumeTrue(room.host().post("/host/network", "open", "yes").status() == 200, "This computer has no network.");

        site.restart();
        assertThat(site.host().get("/host").text()).contains("Stop other devices joining");

        new Classroom(site.host(), room.code()).press("close");
        site.restart();
        assertThat(site.host().get("/host").text()).contains("Let other devices join");
    }

    @Test
    void finishingLeavesTheRoomAndMakesTheDeviceAStranger() {
        Client shared = room.admit(site.guest(), "Ann");
        String before = shared.get("/join").hidden().get("csrf");

        var reply = shared.post("/finish");

        assertThat(reply.text()).contains("ready for the next person").doesNotContain(room.code());
        assertThat(reply.hidden().get("csrf")).isNotEqualTo(before);
        assertThat(room.controls().text()).contains("0 players");
    }

    @Test
    void guessingCodesIsStoppedButPlayersAndOtherBrowsersCarryOn() {
        Classroom other = Classroom.openedBy(room.host());
        Client guesser = room.admit(site.guest(), "Ann");

        assertThat(IntStream.range(0, 12)
                        .map(guess -> guesser.get("/join/BBBBBB").status()))
                .startsWith(404, 404, 404, 404, 404, 404, 404, 404, 404, 404)
                .contains(429);
        assertThat(other.phone(guesser).status()).isEqualTo(429);
        assertThat(room.phone(guesser).status()).isEqualTo(200);
        other.admit(site.guest(), "Ben");
    }

    @Test
    void noOtherAddressTellsAStrangerThatACodeIsReal() throws InterruptedException {
        Client stranger = site.guest();
        for (String code : List.of(room.code(), "BBBBBB")) {
            assertThat(stranger.post("/join/" + code + "/vote", "turn", "9", "option", "1")
                            .text())
                    .contains("You are not in this room any more.");
            Watcher watcher = new Watcher(stranger, "/join/" + code + "/events");
            watcher.awaitsTheEnd();
            assertThat(watcher.heard()).contains("event: gone").doesNotContain("event: view");
        }
    }

    @Test
    void aBrowserKeepsOnlyItsEightNewestStreams() throws InterruptedException {
        Client ann = room.admit(site.guest(), "Ann");
        List<Watcher> watchers = IntStream.range(0, 9)
                .mapToObj(tab -> new Watcher(ann, "/join/" + room.code() + "/events"))
                .toList();

        watchers.get(0).awaitsTheEnd();
        room.press("close");
        watchers.get(1).awaits("event: gone");
        assertThat(watchers.get(0).heard()).doesNotContain("event: gone");
    }

    @Test
    void theQrCodeLeadsStraightToTheRoom() throws Exception {
        Invitation invitation = Invitation.to("http://192.0.2.7:8080", new RoomCode("BCDFGH"));
        int scale = 4;
        int width = invitation.qr().side() * scale;
        int[] pixels = new int[width * width];
        Arrays.fill(pixels, -1);
        for (Matcher run = Pattern.compile("M(\\d+) (\\d+)h(\\d+)")
                        .matcher(invitation.qr().path());
                run.find(); ) {
            for (int row = 0; row < scale; row++) {
                int start =
                        (Integer.parseInt(run.group(2)) * scale + row) * width + Integer.parseInt(run.group(1)) * scale;
                Arrays.fill(pixels, start, start + Integer.parseInt(run.group(3)) * scale, 0);
            }
        }

        var scan = new QRCodeReader()
                .decode(new BinaryBitmap(new HybridBinarizer(new RGBLuminanceSource(width, width, pixels))));

        assertThat(scan.getText()).isEqualTo("http://192.0.2.7:8080/join/BCDFGH");
        assertThat(invitation.address()).isEqualTo("192.0.2.7:8080/join");
    }
}
