package parlour.web.workshop;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.pdfbox.Loader;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Chromium;
import parlour.testing.Packaged;

/** A pupil and a host at work in the workshop, in a real browser. */
class WorkshopIT {
    private static final String CAVE = """
            # title: The Cave
            VAR torch = false
            -> mouth
            === mouth ===
            A cave yawns.
            * [Go in]
              ~ torch = true
              -> tunnel
            * [Go home] -> END
            === tunnel ===
            It is very dark.""";

    private static Packaged server;
    private static Chromium chromium;
    private Page page = chromium.desktop();

    @BeforeAll
    static void start(@TempDir Path home) {
        chromium = new Chromium();
        server = Packaged.serve(home);
    }

    @AfterEach
    void leave() {
        page.context().close();
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.close();
            chromium.close();
        }
    }

    @Test
    void aPupilWritesADeadEndSeesItMendsItAndPlays() {
        visit("/workshop");
        write(CAVE);
        assertThat(page.locator("#verdict")).hasText("Complete: 1 ending, 1 problem.");
        assertThat(page.locator(".ace_knot").first()).hasText("=== mouth ===");
        assertThat(page.locator(".ace_gutter-cell.ace_error")).hasText("11");
        press("Play the way there");
        assertThat(page.locator("#play")).containsText("It is very dark.");
        tab("Map");
        assertThat(page.locator(".box.faulty")).containsText("Dead end");
        Chromium.assertAccessible(page);

        press("Dead end, line 11");
        page.keyboard().press("End");
        page.keyboard().type("\nYou find gold. # ending: win Rich\n-> ENDD");
        assertThat(page.locator("#marks")).containsText("Mistake, line 13");
        page.keyboard().press("Backspace");
        assertThat(page.locator("#verdict")).hasText("Complete: 2 endings, no problems.");

        tab("Play");
        press("Start again");
        assertThat(page.locator(".variables")).containsText("torch = false");
        press("Go in");
        assertThat(page.locator("#play .ending")).hasText("YOU WIN: Rich");
        assertThat(page.locator(".variables")).containsText("torch = true");

        page.reload();
        assertThat(page.locator("#editor")).containsText("You find gold.");
        assertThat(page.locator("#play .ending")).hasText("YOU WIN: Rich");
    }

    @Test
    void aCopyOfALibraryStoryNeverCostsTheDraft() {
        visit("/workshop");
        write(CAVE);
        visit("/workshop?from=grannys-garden");
        tab("Map");
        page.locator(".box", new Page.LocatorOptions().setHasText("crossroads in"))
                .click();
        page.keyboard().type("// here\n");
        page.reload();
        Assertions.assertThat(text()).contains("// here\n=== crossroads ===");
        press("New…");
        Chromium.assertAccessible(page);
        press("The Cave");
        Assertions.assertThat(text()).isEqualTo(CAVE);
    }

    @Test
    void severalFilesOpenDownloadAndOpenAgain(@TempDir Path folder) throws IOException {
        Path part = Files.writeString(folder.resolve("a.ink"), "== lake\r\nCold water.\r\n");
        Path main = Files.writeString(folder.resolve("main.ink"), "INCLUDE a.ink\n-> lake\n");
        visit("/workshop");
        page.locator("#chosen-files").setInputFiles(new Path[] {part, main});
        press("Dead end, a.ink line 2");
        assertThat(page.locator("#files [aria-current]")).hasText("a.ink");
        press("Rename or remove");
        page.getByLabel("File name").fill("lake");
        press("OK");
        press("Add a file");
        page.getByLabel("File name").fill("shore");
        press("OK");
        Download zip = page.waitForDownload(() -> press("Download"));
        zip.saveAs(folder.resolve(zip.suggestedFilename()));

        press("New…");
        press("Begin with the starter");
        Download starter = page.waitForDownload(() -> press("Download"));
        Assertions.assertThat(starter.path()).content().startsWith("# title: My Story");
        page.locator("#chosen-files").setInputFiles(folder.resolve("main.zip"));
        assertThat(page.locator("#files button")).hasText(new String[] {"main.ink", "lake.ink", "shore.ink"});
        Assertions.assertThat(text()).isEqualTo("INCLUDE lake.ink\nINCLUDE shore.ink\n-> lake\n");
    }

    @Test
    void theHostIsAskedBeforeAStoryIsReplaced() {
        page.navigate(server.hostLink());
        visit("/workshop");
        press("Save to the library…");
        press("Save");
        assertThat(page.locator("#news")).containsText("Saved to the library as my-story.");
        write("# title: My Story\nThe second try.\n-> END");
        press("Save to the library…");
        press("Save");
        assertThat(page.locator("#publishing")).containsText("already has a story");
        press("Replace it");
        assertThat(page.locator("#publishing")).isHidden();
        page.locator("#news a").click();
        assertThat(page.locator("main")).containsText("The second try.");
    }

    @Test
    void aPupilHandsInAndLeavesNothingOnASharedDevice() {
        page.navigate(server.hostLink());
        page.navigate(server.url("/rooms"));
        press("Open a room");
        Page host = page;
        String code = host.locator(".room-code").first().innerText();

        page = chromium.desktop();
        Page room = page;
        room.navigate(server.url("/join/" + code));
        room.locator("#nickname").fill("Ann");
        room.keyboard().press("Enter");
        assertThat(room.locator("#waiting")).isVisible();
        page = room.context().newPage();
        visit("/workshop");
        write("# title: My Secret\nIt was me.\n-> END");
        press("Hand in to my room");
        assertThat(host.locator("main")).containsText("My Secret");
        host.context().close();

        room.onDialog(Dialog::accept);
        room.getByText("I’m finished").click();
        assertThat(room.getByText("ready for the next person")).isVisible();
        assertThat(page).hasURL(server.url("/"));
        Assertions.assertThat(page.evaluate("JSON.stringify(localStorage)").toString())
                .doesNotContain("Secret");
    }

    @Test
    void aSlipIsListedBeforeTheTextThatItCutsOff() {
        visit("/workshop");
        write("Go on?\n• [Yes] -> END\n• [No] -> END");

        assertThat(page.locator("#marks li"))
                .containsText(new String[] {"line 2: a choice starts", "line 3: a choice starts", "Unreachable"});
    }

    @Test
    void writingCarriesOnWhileTheServerIsAway() {
        visit("/workshop");
        page.context().setOffline(true);
        write("VAR name = \"\"\nWho are you? # input: name\nHello, {name}.\n-> END");
        assertThat(page.locator("#verdict")).containsText("cannot be reached");
        page.context().setOffline(false);
        page.getByLabel("Your answer").fill("Ann");
        press("Say it");
        assertThat(page.locator("#play")).containsText("Hello, Ann.");
    }

    @Test
    void everyPaneWorksOnAPhone() {
        page.context().close();
        page = chromium.phone();
        visit("/workshop");
        for (String name : List.of("Map", "Help", "Endings")) {
            tab(name);
            Chromium.assertAccessible(page);
        }
        press("Play the way there (2 choices)");
        assertThat(page.locator("#play .ending")).hasText("YOU WIN: The Secret Garden");
        Chromium.assertAccessible(page);
    }

    @Test
    void theMapIsBehindAWarningAndPansZoomsAndPrintsOnOnePage() {
        page.navigate(server.url("/stories/grannys-garden/map"));
        Locator map = page.locator("svg.chart");
        assertThat(map).isHidden();
        Chromium.assertAccessible(page);
        page.getByText("Show the map").click();
        page.getByText("The map in words").click();
        assertThat(page.locator(".outline")).containsText("“The tiger” leads to You win: Home for Tea");
        Chromium.assertAccessible(page);

        double width = map.boundingBox().width;
        press("Zoom in");
        Assertions.assertThat(map.boundingBox().width).isGreaterThan(width * 1.2);
        page.locator(".window").hover();
        double top = map.boundingBox().y;
        page.mouse().down();
        page.mouse().move(640, page.locator(".window").boundingBox().y + 100);
        page.mouse().up();
        Assertions.assertThat(map.boundingBox().y).isLessThan(top - 50);

        for (String paper : List.of("A4", "Letter")) {
            byte[] pdf = page.pdf(new Page.PdfOptions().setFormat(paper));
            Assertions.assertThat(pagesIn(pdf)).as(paper).isEqualTo(1);
        }
    }

    @Test
    void theMapShowsWithoutScripts() {
        page.context().close();
        page = chromium.withoutScripts();
        page.navigate(server.url("/stories/grannys-garden/map"));
        page.getByText("Show the map").click();
        assertThat(page.locator("svg.chart")).isVisible();
    }

    private void visit(String path) {
        page.navigate(server.url(path));
        assertThat(page.locator("#verdict")).containsText("Complete");
    }

    private void write(String ink) {
        page.locator("#editor").click();
        page.keyboard().press("ControlOrMeta+A");
        page.keyboard().insertText(ink);
    }

    private String text() {
        return (String) page.evaluate("ace.edit('editor').getValue()");
    }

    private void press(String name) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(name).setExact(true))
                .click();
    }

    private void tab(String name) {
        page.getByRole(AriaRole.TAB, new Page.GetByRoleOptions().setName(name)).click();
    }

    private static int pagesIn(byte[] pdf) {
        try (var document = Loader.loadPDF(pdf)) {
            return document.getNumberOfPages();
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }
}
