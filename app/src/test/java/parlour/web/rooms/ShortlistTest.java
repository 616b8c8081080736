package parlour.web.rooms;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Client;
import parlour.testing.Site;

class ShortlistTest {
    private Site site;
    private Classroom room;

    @BeforeEach
    void open(@TempDir Path home) throws IOException {
        site = new Site(home);
        Classroom.stock(site.library());
        room = Classroom.openedBy(site.host());
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void theRoomVotesOnTheBestOfASearchAndTheHostBreaksATie() {
        Client ann = room.admit(site.guest(), "Ann");
        Client ben = room.admit(site.guest(), "Ben");
        send(room.code(), "0", "1");
        assertThat(room.phone(ann).text())
                .containsSubsequence("What shall we play?", "Bomberman", "Players: 1-8", "Trackmania");

        room.vote(ann, 1);
        room.vote(ben, 2);
        room.press("shortlist-close");
        assertThat(room.projector().text()).contains("It’s a tie!");
        assertThat(room.vote(ben, 1).status()).isEqualTo(409);

        room.press("shortlist-choose", "option", "2");
        assertThat(room.phone(ann).text()).contains("Tonight, play Trackmania!");

        room.press("shortlist-reopen");
        room.press("remove", "player", "2");
        room.press("shortlist-close");
        assertThat(room.projector().text()).contains("Tonight, play Bomberman!");
    }

    @Test
    void onlyTheHostSendsAShortlistAndItEndsNoGameUnasked() {
        assertThat(site.guest().get("/games/vote").status()).isIn(401, 403);
        assertThat(send(room.code(), "0").text()).contains("Tick between 2 and 10", "Trackmania");

        room.press("start", "story", "fork");
        assertThat(send(room.code(), "0", "1").text()).contains("has started another game", "This ends");
        assertThat(room.controls().text()).doesNotContain("Bomberman");
    }

    private Client.Reply send(String code, String... ticked) {
        List<String> fields = new ArrayList<>(List.of("room", code));
        room.host().get("/games/vote?players=5&minutes=45").hidden().forEach((name, value) -> {
            if (name.matches("\\w+-\\d+")) {
                fields.addAll(List.of(name, value));
            }
        });
        List.of(ticked).forEach(game -> fields.addAll(List.of("game", game)));
        return room.host().post("/games/vote", fields.toArray(String[]::new));
    }
}
