package parlour.web.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import parlour.testing.Client;
import parlour.testing.Client.Reply;

/** One open room, worked through its pages as a host and pupils would. */
public record Classroom(Client host, String code) {
    /** Puts the story "fork" and the fill-in "picnic" in a library. */
    public static void stock(Path library) throws IOException {
        for (String file : List.of("stories/fork.ink", "templates/picnic.txt")) {
            Files.createDirectories(library.resolve(file).getParent());
            Files.copy(Path.of("src/test/resources/rooms/library", file), library.resolve(file));
        }
    }

    public static Classroom openedBy(Client host) {
        return new Classroom(host, host.post("/rooms").path().substring("/rooms/".length()));
    }

    Client admit(Client guest, String nickname) {
        assertThat(guest.post("/join", "code", code, "nickname", nickname).path())
                .isEqualTo("/join/" + code);
        return guest;
    }

    public Reply controls() {
        return host.get("/rooms/" + code);
    }

    Reply projector() {
        return host.get("/rooms/" + code + "/screen");
    }

    Reply phone(Client pupil) {
        return pupil.get("/join/" + code);
    }

    /** Presses a button of the controls as they are now. */
    public Reply press(String action, String... fields) {
        var hidden = controls().hidden();
        Stream<String> now = Stream.of("turn", hidden.get("turn"), "seen", hidden.getOrDefault("seen", "0"));
        return host.post(
                "/rooms/" + code + "/" + action,
                Stream.concat(Stream.of(fields), now).toArray(String[]::new));
    }

    Reply answer(Client pupil, String word) {
        var hidden = phone(pupil).hidden();
        return pupil.post(
                "/join/" + code + "/answer", "turn", hidden.get("turn"), "slot", hidden.get("slot"), "word", word);
    }

    Reply vote(Client pupil, int option) {
        return pupil.post(
                "/join/" + code + "/vote", "turn", phone(pupil).hidden().get("turn"), "option", "" + option);
    }
}
