package parlour.web.workshop;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.story.play.Game;
import parlour.story.play.JournalFormat;
import parlour.story.play.Story;
import parlour.testing.Chromium;
import parlour.testing.Packaged;
import parlour.text.Json;

/** A pupil and a host at work in the served workshop, in a real browser. */
class WorkshopIT extends EitherWorkshop {
    private static final Path RELEASED = Path.of("src/test/resources/released");

    private static Packaged server;
    private static Path library;

    @BeforeAll
    static void start(@TempDir Path home) {
        server = Packaged.serve(home);
        library = home.resolve("library/stories");
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.close();
        }
    }

    @Override
    protected String address() {
        return server.url("/workshop");
    }

    @Test
    void aPupilMendsADeadEndAndPlaysThoughTheServerGoesAway(@TempDir Path folder) {
        Page page = writer.visit(address()).write(CAVE).page();
        assertThat(writer.find("#verdict")).hasText("Complete: 1 ending, 1 problem.");
        assertThat(writer.find(".ace_gutter-cell.ace_error")).hasText("11");
        assertThat(writer.find(".box.faulty")).containsText("Dead end");
        Chromium.assertAccessible(page);

        page.keyboard().press("ControlOrMeta+Home");
        page.keyboard().insertText("-> nowhere\n\n");
        assertThat(writer.find("#marks")).containsText("nowhere");
        writer.find(".box.faulty").click();
        Assertions.assertThat(page.evaluate("ace.edit('editor').getCursorPosition().row + 1"))
                .isIn(12, 13);
        page.keyboard().press("ControlOrMeta+Z");
        writer.sees(CAVE);
        assertThat(writer.find("#verdict")).hasText("Complete: 1 ending, 1 problem.");

        page.context().setOffline(true);
        writer.press("Play the way there");
        assertThat(writer.find("#stage")).containsText("It is very dark.");
        writer.press("line 11");
        page.keyboard().press("End");
        page.keyboard().insertText("\nYou find gold. # ending: win Rich\n-> END");
        assertThat(writer.find("#verdict")).hasText("Complete: 2 endings, no problems.");
        assertThat(writer.find("#stage")).containsText("You find gold.");
        assertThat(writer.find("#variables")).containsText("torch = true");
        assertThat(writer.tab("Map").find("#outline")).containsText("You win: Rich");
        assertThat(writer.find("#outline")).isVisible();
        writer.press("Download").find("#download-page").click();
        assertThat(writer.find("#downloads [role=alert]")).containsText("cannot be reached");
        page.keyboard().press("Escape");
        page.context().setOffline(false);
        assertThat(writer.find(".box.win")).isVisible();
        Assertions.assertThat(writer.download("page", folder)).content(UTF_8).contains("You find gold.");

        assertThat(writer.reload().tab("Play").find("#stage")).containsText("You find gold.");
    }

    @Test
    void draftsOfEveryReleaseOpenWhole() throws IOException {
        String draft = Files.readString(RELEASED.resolve("1.0/draft.json"));
        String earlier = IntStream.rangeClosed(1, 10)
                .mapToObj(number -> draft.replace("The Cave", "Cave " + number))
                .collect(Collectors.joining(",", "[", "]"));
        Story cave = Story.of(Ink.compile(StoryFiles.parse(draft)).orThrow());
        String journal = JournalFormat.write(Game.start(cave, 1).choose(1).journal());
        Page page = writer.visit(address()).page();
        page.evaluate(
                "kept => Object.assign(localStorage, kept)",
                Map.of(
                        "parlour.draft", draft.replace("\"journal\":\"\"", "\"journal\":" + Json.write(journal)),
                        "parlour.earlier-drafts", earlier,
                        "parlour.unsent.browser.1", Files.readString(RELEASED.resolve("1.1/workshop-unsent.json"))));
        page.evaluate("""
                async json => {
                  const opening = indexedDB.open("parlour-workshop");
                  await new Promise((done) => (opening.onsuccess = done));
                  const filling = opening.result.transaction(["stories", "revisions"], "readwrite");
                  for (const [table, rows] of Object.entries(JSON.parse(json))) {
                    rows.forEach((row) => filling.objectStore(table).put(row));
                  }
                  await new Promise((done) => (filling.oncomplete = done));
                }""", Files.readString(RELEASED.resolve("1.1/workshop-database.json")));

        writer.reload().sees(Json.parse(draft).get("files").get(0).get("text").text());
        assertThat(writer.tab("Play").find("#stage")).containsText("Cold water.");
        writer.saved().reload().press("My stories");
        assertThat(writer.find("#kept li")).hasCount(13);
        writer.press("Unsent")
                .sees("# title: Unsent\nJust in time.\n")
                .press("My stories")
                .press("Stored");
        writer.sees("# title: Stored\nThe second try.\n").press("History").press("Bring this version back");
        writer.sees("# title: Stored\nThe first try.\n");
    }

    @Test
    void twoTabsFollowOneStoryAndNeverOverwriteEachOther() {
        writer.visit(address()).write(CAVE).saved();
        Writer other =
                new Writer(writer.page().context().newPage()).visit(address()).sees(CAVE);
        other.write(CAVE + " Drip.");
        writer.sees(CAVE + " Drip.");

        // Neither tab can save until both have been typed in.
        for (Writer tab : List.of(writer, other)) {
            tab.page().evaluate("""
                    window.working = IDBDatabase.prototype.transaction;
                    IDBDatabase.prototype.transaction = () => { throw new DOMException("", "QuotaExceededError") };
                    0""");
            tab.write(CAVE + (tab.equals(other) ? " Bats." : " Rats."));
            assertThat(tab.find("#not-saved")).containsText("cannot keep your story");
        }
        Assertions.assertThat(other.page().evaluate("""
                        const leaving = document.createEvent("BeforeUnloadEvent");
                        leaving.initEvent("beforeunload", false, true);
                        dispatchEvent(leaving);
                        leaving.returnValue""")).isEqualTo("unsaved");
        other.page().evaluate("IDBDatabase.prototype.transaction = working; 0");
        other.saved();
        writer.page().evaluate("IDBDatabase.prototype.transaction = working; 0");
        assertThat(writer.find("#conflict pre"))
                .hasText(new String[] {"It is very dark. Rats.", "It is very dark. Bats."});
        Chromium.assertAccessible(writer.page());
        writer.press("Go on with this one");
        other.sees(CAVE + " Rats.");
        assertThat(other.press("History").find("#history mark")).hasText("It is very dark. Bats.");

        other.visit(server.url("/workshop?from=grannys-garden"));
        assertThat(other.find("#story-title")).hasText("Granny's Garden");
        writer.reload().sees(CAVE + " Rats.");

        Assertions.assertThat(writer.page().evaluate("""
                        async () => {
                          const { Outbox } = await import("/assets/workshop/outbox.js");
                          const first = new Outbox("away");
                          first.add("cave", 1, "older", false);
                          const second = new Outbox("away");
                          first.add("cave", 1, "newer", false);
                          second.update(second.stories[0]);
                          return new Outbox("away").stories.map(({ steps }) => steps[0].content).sort().join();
                        }"""))
                .as("unsent work that a second tab took up")
                .isEqualTo("newer,older");
    }

    @Test
    void theHostNamesAStoryAndMendsItInTheLibraryWithItsPictures() throws IOException {
        writer.page().navigate(server.hostLink());
        writer.visit(address())
                .write("# title: My Story\n-> sea\n== sea\nWaves.")
                .open(TAGGED.resolve("drawing.png"));
        writer.find("#description").fill("A flag");
        writer.press("Add it");
        assertThat(writer.find("#editor")).containsText("a-flag.png");
        writer.press("Save to the library").find("#library-title").fill("Granny's Garden");
        assertThat(writer.press("Save").find("#sharing")).containsText("already has a story");
        writer.find("#library-title").fill("At Sea");
        writer.find("#library-author").fill("Class 5");
        assertThat(writer.find("#replace")).isHidden();
        Chromium.assertAccessible(writer.page());
        assertThat(writer.press("Save").find("#news")).containsText("1 problem");

        writer.visit(server.url("/workshop?from=at-sea"));
        assertThat(writer.find("#news")).containsText("“At Sea” is open");
        writer.write(writer.ink() + "\nLand!\n-> END").press("Save to the library");
        assertThat(writer.find("#sharing")).isVisible();
        writer.press("Replace “at-sea” in the library").find("#news a").click();
        assertThat(writer.find("main")).containsText("Class 5");
        assertThat(writer.find("main")).containsText("Land!");
        assertThat(writer.find("img[alt$='A flag']")).hasJSProperty("naturalWidth", 16);
        Assertions.assertThat(library.resolve("at-sea.ink")).doesNotExist();
    }

    @Test
    void aPupilHandsInWithAPictureAndLeavesNothingOnASharedDevice() {
        Writer host = new Writer(chromium.desktop());
        host.page().navigate(server.hostLink());
        host.page().navigate(server.url("/rooms"));
        String code = host.press("Open a room").find(".room-code").first().innerText();

        Page room = writer.page().context().newPage();
        room.navigate(server.url("/join/" + code));
        room.locator("#nickname").fill("Ann");
        room.keyboard().press("Enter");
        assertThat(room.locator("#waiting")).isVisible();
        writer.visit(address()).write("# title: My Secret\nIt was me.\n-> END").open(TAGGED.resolve("drawing.png"));
        writer.find("#description").fill("A flag");
        writer.press("Add it");
        assertThat(writer.find("#editor")).containsText("a-flag.png");
        writer.press("Hand in to my room");
        host.page().getByText("My Secret").first().click();
        host.find("a[href^='/workshop?open=']").click();
        assertThat(host.find("#story-title")).hasText("My Secret");
        assertThat(host.tab("Pictures").find("#gallery img")).hasJSProperty("naturalWidth", 16);
        host.page().context().close();

        room.onDialog(Dialog::accept);
        room.getByText("I’m finished").click();
        assertThat(room.getByText("ready for the next person")).isVisible();
        assertThat(writer.page()).hasURL(server.url("/"));
        assertThat(writer.visit(address()).find("#story-title")).hasText("My Story");
        assertThat(writer.press("My stories").find("#my-stories")).not().containsText("Secret");
    }

    @Test
    void aSoundThatIsChosenForAPictureIsPlayed() {
        writer.visit(address()).write(CAVE).tab("Cards").press("Picture");
        writer.find("#chosen-medium").setInputFiles(TAGGED.resolve("beep.mp3"));
        writer.find("#description").fill("A beep");

        assertThat(writer.press("Add it").tab("Ink").find("#editor")).containsText("# AUDIO: a-beep.mp3");
    }

    @Test
    void aMapThatGrowsSidewaysKeepsItsStartInView() {
        writer.visit(address()).write(CAVE).tab("Map");
        assertThat(writer.find("svg.chart .start")).isInViewport();

        writer.write("Which door?\n"
                + IntStream.range(0, 20)
                        .mapToObj(door -> "+ [Door %d] Gold. # ending: win Room %d\n-> END\n".formatted(door, door))
                        .collect(Collectors.joining()));

        assertThat(writer.find("svg.chart .box.win")).hasCount(20);
        assertThat(writer.find("svg.chart .start")).isInViewport();
    }

    @Test
    void onAPhoneEveryPaneIsOneTapAway() {
        writer.page().context().close();
        writer = new Writer(chromium.phone()).visit(address());
        for (String name : List.of("Cards", "Ink", "Map", "Endings")) {
            assertThat(writer.tab(name).find("#play-tab")).isInViewport();
            Chromium.assertAccessible(writer.page());
        }
        writer.write("VAR name = \"\"\nWho? # input: name\nHi {name}. # ending: win Met\n-> END")
                .tab("Endings");
        assertThat(writer.find("#endings li")).hasText(new Pattern[] {Pattern.compile("Met")});
        writer.press("Play the way there (0 choices)");
        assertThat(writer.find("#stage")).containsText(Pattern.compile("Hi \\S+\\."));
        Chromium.assertAccessible(writer.page());
        assertThat(writer.press("Share").find("#sharing")).containsText("Only the host");

        writer.page().keyboard().press("Escape");
        writer.write("-> cellar\n=== celar ===\nDark.\n# ending\n-> END").page().evaluate("scrollTo(0, 0)");
        assertThat(writer.find("#marks .fixable .small")).isInViewport();
        writer.tab("Cards").find("#first-problem").click();
        assertThat(writer.find(".card-problems button").first()).isInViewport();

        writer.page().setViewportSize(360, 640);
        writer.press("Español");
        assertThat(writer.find("#share")).hasText("Compartir");
        assertThat(writer.find("#share")).isVisible();
        Assertions.assertThat(writer.find("#share").boundingBox().y)
                .isEqualTo(writer.find("#undo").boundingBox().y);
    }

    @Test
    void aMapIsBehindAWarningAndPansZoomsAndPrintsSoThatItCanBeRead() throws IOException {
        Page page = writer.page();
        page.navigate(server.url("/stories/grannys-garden/map"));
        Locator map = page.locator("svg.chart");
        assertThat(map).isHidden();
        Chromium.assertAccessible(page);
        page.getByText("Show the map").click();
        page.getByText("The map in words").click();
        assertThat(page.locator(".outline")).containsText("“The tiger” leads to You win: Home for Tea");
        Chromium.assertAccessible(page);

        double width = map.boundingBox().width;
        writer.press("Zoom in");
        Assertions.assertThat(map.boundingBox().width).isGreaterThan(width * 1.2);
        page.locator(".window").hover();
        double top = map.boundingBox().y;
        page.mouse().down();
        page.mouse().move(640, page.locator(".window").boundingBox().y + 100);
        page.mouse().up();
        Assertions.assertThat(map.boundingBox().y).isLessThan(top - 50);
        for (String paper : List.of("A4", "Letter")) {
            Assertions.assertThat(printed(page, paper)).as(paper).hasSize(1);
        }

        String wide = IntStream.range(0, 16)
                .mapToObj(door ->
                        "* [Open door number " + door + "] It is locked. # ending: lose Door " + door + "\n-> END")
                .collect(Collectors.joining("\n"));
        writer.visit(address()).write("Which?\n" + wide);
        assertThat(writer.find(".box.lose")).hasCount(16);
        Assertions.assertThat(printed(page, "A4"))
                .hasSizeBetween(2, 3)
                .allMatch(sheet -> sheet.getWidth() > sheet.getHeight());
    }

    @Test
    void theMapShowsWithoutScripts() {
        writer.page().context().close();
        writer = new Writer(chromium.withoutScripts());
        writer.page().navigate(server.url("/stories/grannys-garden/map"));
        writer.page().getByText("Show the map").click();
        assertThat(writer.find("svg.chart")).isVisible();
    }

    private static List<PDRectangle> printed(Page page, String paper) throws IOException {
        try (var pdf =
                Loader.loadPDF(page.pdf(new Page.PdfOptions().setFormat(paper).setPreferCSSPageSize(true)))) {
            return IntStream.range(0, pdf.getNumberOfPages())
                    .mapToObj(number -> pdf.getPage(number).getMediaBox())
                    .toList();
        }
    }
}
