package parlour;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Client;
import parlour.testing.Site;

/** Serves the database and library that release 1.0 wrote, to a browser that was there at the time. */
class ReleasedHomeTest {
    private static final Path RELEASED = Path.of("src/test/resources/released/1.0");
    private static final Clock AN_HOUR_LATER = Clock.fixed(Instant.parse("2026-12-25T11:00:00Z"), ZoneOffset.UTC);

    private static Site site;

    private final Client child = site.guest().with("Cookie", "parlour=a-cookie-from-release-10");

    @BeforeAll
    static void serveACopy(@TempDir Path folder) throws IOException {
        Path home = folder.resolve("home");
        try (Stream<Path> files = Files.walk(RELEASED)) {
            for (Path file : files.toList()) {
                Files.copy(file, home.resolve(RELEASED.relativize(file)));
            }
        }
        site = new Site(home, "jdbc:sqlite:" + home.resolve("parlour.db"), AN_HOUR_LATER, 0);
    }

    @AfterAll
    static void stop() {
        site.close();
    }

    @Test
    void aSavedGameOfAPublishedStoryPlaysOn() {
        var page = child.get("/stories/the-well");
        assertThat(page.text()).contains("Something glitters.");
        assertThat(child.post("/stories/the-well", "turn", page.hidden().get("turn"), "answer", "1")
                        .text())
                .contains("YOU WIN: Crowned");
    }

    @Test
    void aSharedSheetIsStillAtItsLinkAndStillItsMakers() {
        assertThat(site.guest().get("/fill/shared/f-garbNgWs5dI_pwG3Hm").text()).contains("walrus", "éclair");
        assertThat(child.get("/fill/shared").text()).contains("Breakfast");
    }

    @Test
    void aRoomKeepsItsPlayerAndHerWord() {
        assertThat(child.get("/join/JSRMCV").text()).contains("Zoë", "Word 2 of 2");
        assertThat(site.host().get("/rooms/JSRMCV").text()).contains("otter");
    }

    @Test
    void theLibraryKeepsItsTemplateAndItsShownCatalogue() {
        assertThat(child.get("/fill/play/breakfast").body()).contains("data-category=\"animal\"");
        assertThat(child.get("/games").text()).contains("club").doesNotContain("sample games");
    }
}
