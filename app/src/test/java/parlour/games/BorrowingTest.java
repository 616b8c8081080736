package parlour.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BorrowingTest {
    private static final List<Game> STORE = List.of(
            new Game("Prey", List.of("Old"), Map.of("appid", "10")),
            new Game("Prey", List.of("New"), Map.of("appid", "20")),
            new Game("The Witness™", List.of("Puzzle"), Map.of("appid", "30")),
            new Game("N++", List.of("Ninja"), Map.of("appid", "40")));

    @Test
    void anAppIdBeatsATitle() {
        assertThat(borrowed(new Game("Prey", List.of("Mine"), Map.of("App ID", "20"))))
                .containsExactly("Mine", "New");
        assertThat(borrowed(new Game("Renamed", List.of(), Map.of("GameId", "20", "Source", "Steam"))))
                .containsExactly("New");
    }

    @Test
    void aRowNumberOrAnotherStoresIdIsNotAnAppId() {
        assertThat(borrowed(new Game("Chess", List.of(), Map.of("id", "10")))).isEmpty();
        assertThat(borrowed(new Game("Chess", List.of(), Map.of("GameId", "10", "Source", "GOG"))))
                .isEmpty();
    }

    @Test
    void titlesMatchWithoutTheirTrimmingsButSequelsStayApart() {
        assertThat(borrowed(new Game("Witness: Deluxe Edition (EU)", List.of())))
                .containsExactly("Puzzle");
        assertThat(new Borrowing(List.of(new Game("N+", List.of())), STORE::forEach).unmatched())
                .containsExactly("N+");
    }

    @Test
    void idsCountWhenTheTitlesAreTranslated() {
        List<Game> dump = List.of(
                new Game("Ticket", List.of("Trains"), Map.of("ID", "9209")),
                new Game("Castles", List.of("Dice"), Map.of("ID", "84876")),
                new Game("Azure", List.of("Tiles"), Map.of("ID", "230")));
        List<Game> ours = List.of(
                new Game("Zug", List.of(), Map.of("objectid", "9209")),
                new Game("Burgen", List.of(), Map.of("objectid", "84876")),
                new Game("Azure", List.of(), Map.of("objectid", "230")));
        assertThat(new Borrowing(ours, dump::forEach).unmatched()).isEmpty();
    }

    private static List<String> borrowed(Game game) {
        return new Borrowing(List.of(game), STORE::forEach).games().get(0).tags();
    }
}
