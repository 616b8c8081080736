package parlour.web.games;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Client;
import parlour.testing.Site;

class GamesPagesTest {
    private static final String LIST = "Name,Genres,Age\n<b>Bold</b>,\"Co-op, <i>\",6\nQuiet,Puzzle,12\n";

    private Site site;
    private Client host;
    private Client guest;

    @BeforeEach
    void start(@TempDir Path home) {
        site = new Site(home);
        host = site.host();
        guest = site.guest();
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void theSearchIsInTheAddress() {
        assertThat(guest.get("/games?q=adventure+arcade+-puzzle").text())
                .contains("3 games match", "Pitfall")
                .doesNotContain("Tutankham");
        assertThat(guest.get("/games?q=racing+arcadee").text())
                .contains("Sorry, no games match your criteria", "Did you mean", "to find 5 games");
        assertThat(guest.get("/games?page=99").text())
                .contains("Page 2 of 2", "Zuma")
                .doesNotContain("Abzu");
        assertThat(guest.get("/games?like=casper").text())
                .containsSubsequence("like Casper", "Goosebumps", "Shares Horror");
    }

    @Test
    void aFaultySearchIsExplainedAndCanBeUndone() {
        Client.Reply reply = guest.get("/games?q=action&where=weight%3C5");
        assertThat(reply.status()).isEqualTo(400);
        assertThat(reply.body()).contains("There is no column called", "href=\"/games?q=action\"");
    }

    @Test
    void anUploadIsPreviewedAndThenHiddenFromGuestsUntilShown() {
        Client.Reply preview = upload(LIST);
        assertThat(preview.text()).contains("Names are in Name. Tags are in Genres (split at commas).", "Quiet");
        assertThat(host.get("/games").text()).contains("75 sample games");
        assertThat(add(preview, "club").text()).contains("Added club", "Hidden from guests");
        assertThat(host.get("/games?column=Age&is=%3C%3D&value=8").body())
                .contains("1 game matches", "&lt;b&gt;Bold")
                .doesNotContain("<b>", "<i>");
        assertThat(guest.get("/games").body()).doesNotContain("Quiet", "club", "Co-op");

        host.post("/games/catalogs/club/show", "shown", "yes");
        assertThat(guest.get("/games").text()).contains("2 games from club.", "Quiet");
        host.post("/games/catalogs/club/delete");
        assertThat(guest.get("/games").text()).contains("75 sample games");
        assertThat(site.library().resolve("catalogs")).isEmptyDirectory();
    }

    @Test
    void nothingIsReplacedUnaskedAndAReplacementIsHiddenAgainButCanBeUndone() throws IOException {
        add(upload(LIST), "club");
        host.post("/games/catalogs/club/show", "shown", "yes");
        Client.Reply second = upload("Name,Tags\nSecret,RPG\n");
        assertThat(add(second, "Club").status()).isEqualTo(409);
        assertThat(guest.get("/games").text()).contains("Quiet");
        add(second, "club", "replace", "yes");
        assertThat(host.get("/games").text()).contains("Secret");
        assertThat(guest.get("/games").text()).doesNotContain("Secret");

        add(
                upload(Files.readString(site.library().resolve("catalogs/replaced/club.1.jsonl"))),
                "club",
                "replace",
                "yes");
        assertThat(host.get("/games").text()).contains("Quiet").doesNotContain("Secret");
    }

    @Test
    void theHostChoosesColumnsThatWereNotDetected() {
        Client.Reply preview = upload("Ding;Sorte\nMyst;Puzzle\n");
        assertThat(preview.body())
                .contains("has no column of game names", "value=\"Sorte\"")
                .doesNotContain("--name-column");
        add(preview, "../klasse", "name-column", "Ding", "tag-column", "Sorte");
        assertThat(site.library().resolve("catalogs/klasse.jsonl")).content().contains("Myst");
    }

    @Test
    void aListWithoutTagsIsToldWhereToGetThem() {
        assertThat(upload("Name,Source\nMyst,Steam\n").text())
                .contains("no column of tags", "Library Exporter Advanced");
        assertThat(upload(LIST).text()).doesNotContain("Library Exporter Advanced");
    }

    @Test
    void aSearchOfAColumnThatWasCutShortSaysSo() {
        add(
                upload("Name,Tags,About,Age\n" + ("Myst,Puzzle," + "long ".repeat(1000) + "island,8\n").repeat(300)),
                "club");
        assertThat(host.get("/games?where=about~island").text()).contains("Only the first 200 characters of About");
        assertThat(host.get("/games?where=age~8").text()).doesNotContain("Only the first");
    }

    @Test
    void aGuestCanChangeNothing() {
        add(upload(LIST), "club");
        assertThat(List.of(
                        guest.get("/games/catalogs"),
                        guest.upload("/games/catalogs", "file", "a.csv", LIST.getBytes(UTF_8)),
                        guest.post(
                                "/games/catalogs/import",
                                "upload",
                                upload(LIST).hidden().get("upload"),
                                "action",
                                "add",
                                "name",
                                "x"),
                        guest.post("/games/catalogs/club/show", "shown", "yes"),
                        guest.post("/games/catalogs/club/delete")))
                .allSatisfy(reply -> assertThat(reply.status()).isIn(401, 403));
    }

    @Test
    void addingAListTwiceAddsItOnceWithNoComplaint() {
        Client.Reply preview = upload(LIST);
        String once = preview.hidden().get("once");

        var first = CompletableFuture.supplyAsync(() -> add(preview, "club", "once", once));
        var second = add(preview, "club", "once", once);

        assertThat(List.of(first.join(), second)).allSatisfy(reply -> {
            assertThat(reply.status()).isEqualTo(200);
            assertThat(reply.path()).isEqualTo("/games/catalogs");
        });
    }

    @Test
    void uploadsThatAreFaultyOrAbandonedDoNotPileUp() {
        assertThat(upload("{\"name\": ").status()).isEqualTo(400);
        assertThat(upload("x".repeat(2 << 20)).status()).isEqualTo(413);
        assertThat(site.library().resolve("catalogs")).isEmptyDirectory();
        for (int i = 0; i < 6; i++) {
            upload(LIST);
        }
        assertThat(site.library().resolve("catalogs").toFile().list()).hasSize(4);
        assertThat(host.post("/games/catalogs/import", "upload", "/../../parlour.db", "action", "cancel")
                        .status())
                .isEqualTo(404);
    }

    @Test
    void editsToTheLibraryShowAtOnceAndABrokenFileStopsNothing() throws IOException {
        add(upload(LIST), "club");
        assertThat(host.get("/games?q=thinky").text()).contains("Sorry");
        Files.writeString(site.library().resolve("catalogs/aliases.txt"), "Thinky = Puzzle");
        Files.writeString(site.library().resolve("catalogs/broken.json"), "[{");
        assertThat(host.get("/games?q=thinky").text()).contains("1 game matches");
        assertThat(host.get("/games/catalogs").text()).contains("this JSON cannot be read");
    }

    @Test
    void anEveningIsAskedInTheBoxesOrTheLineAndCanBeDownloaded() {
        Client.Reply typed = guest.get("/games?q=5+players+45+min+-racing");
        assertThat(typed.text())
                .containsSubsequence("4 games match", "1 more game might fit", "Bomberman", "Best for your group");
        assertThat(typed.body()).contains("/games?players=5&amp;minutes=45&amp;q=-Racing&amp;like=Bomberman+%236");
        assertThat(guest.get("/games?players=5&minutes=45&unknown=yes").text())
                .contains("1 game might fit", "Minecraft");
        assertThat(guest.get("/games/download?players=5&minutes=45&q=-racing")
                        .body()
                        .lines())
                .hasSize(5)
                .startsWith(
                        "\uFEFFname,tags,Players,Best with,Minutes,Age",
                        "Bomberman,Action; Arcade; Strategy,1-8,4-5,15,7+");
    }

    @Test
    void guestsCannotSeeSearchOrDownloadAColumnUntilTheHostShowsIt() {
        add(
                upload(
                        "objectname,minplayers,maxplayers,price,pricepaid,privatecomment\nHarbour,2,5,61.5,47.25,from Gran\n"),
                "club");
        host.post("/games/catalogs/club/show", "shown", "yes");
        assertThat(host.get("/games?column=Players&is=%3D&value=4").text()).contains("Harbour", "from Gran");
        assertThat(guest.get("/games").body() + guest.get("/games/download").body())
                .contains("Harbour", "61.5")
                .doesNotContain("Gran", "47.25", "pricepaid");
        assertThat(guest.get("/games?where=privatecomment~gran").status()).isEqualTo(400);

        host.post("/games/catalogs/club/columns", "column", "privatecomment");
        assertThat(guest.get("/games").body()).contains("from Gran").doesNotContain("61.5");
        assertThat(guest.get("/games?where=price%3E50").status()).isEqualTo(400);
        assertThat(guest.post("/games/catalogs/club/columns", "column", "price").status())
                .isIn(401, 403);
    }

    @Test
    void theHostCorrectsWhatAColumnMeansInThePreview() {
        Client.Reply preview = upload("Name,Tags,Length\nMyst,Puzzle,20\n");
        assertThat(preview.text()).contains("Minutes: Length (minutes)");
        add(preview, "club", "minutes", "=Length", "minutes-unit", "hours");
        assertThat(host.get("/games").text()).contains("1200");
    }

    private Client.Reply upload(String list) {
        return host.upload("/games/catalogs", "file", "club.csv", list.getBytes(UTF_8));
    }

    private Client.Reply add(Client.Reply preview, String name, String... more) {
        List<String> fields = new ArrayList<>(
                List.of("upload", preview.hidden().get("upload"), "file", "club.csv", "name", name, "action", "add"));
        fields.addAll(List.of(more));
        return host.post("/games/catalogs/import", fields.toArray(String[]::new));
    }
}
