package parlour.web.classes;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static parlour.testing.Chromium.assertAccessible;
import static parlour.web.classes.Lesson.CAVE;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Chromium;
import parlour.testing.Packaged;
import parlour.web.workshop.Writer;

/** The host, a teacher and two pupils, each in a fresh browser profile. */
class ClassesIT {
    private static Packaged server;
    private static Chromium chromium;

    private final List<Page> profiles = new ArrayList<>();
    private Page teacher;
    private String classPage;
    private String leosCode;
    private String mayasCode;

    @BeforeAll
    static void start(@TempDir Path home) {
        chromium = new Chromium();
        server = Packaged.serve(home);
    }

    @AfterAll
    static void stop() {
        if (server != null) {
            server.close();
            chromium.close();
        }
    }

    @BeforeEach
    void theHostMakesAClassAndSendsItsLinkToTheTeacher() {
        Page host = profile(chromium.desktop());
        host.navigate(server.hostLink());
        host.navigate(server.url("/classes"));
        host.fill("#name", "Year 5");
        host.fill("#pupils", "Maya\nLeo");
        button(host, "Make the class").dblclick();
        host.getByText("Show the link").click();
        teacher = profile(chromium.desktop());
        teacher.navigate(host.getAttribute("#teacher-link", "href"));
        classPage = teacher.url();
        teacher.getByText("Print the cards").click();
        leosCode = teacher.locator(".pupil-code").first().textContent();
        mayasCode = teacher.locator(".pupil-code").last().textContent();
    }

    @AfterEach
    void wipeTheDevices() {
        profiles.forEach(page -> page.context().close());
    }

    @Test
    void aStoryOutlastsAKilledServerAndAWipedDeviceAndItsCommentFollowsARename(@TempDir Path folder)
            throws IOException {
        assertAccessible(teacher);
        teacher.navigate(classPage + "/tasks");
        teacher.fill("#title", "Caves");
        teacher.fill("#instructions", "Two endings, please.");
        button(teacher, "Set the task").click();

        Page chromebook = profile(chromium.desktop());
        chromebook.navigate(server.url("/me"));
        chromebook.fill("#code", mayasCode);
        chromebook.keyboard().press("Enter");
        button(chromebook, "Start").click();
        assertThat(chromebook.locator(".brief")).containsText("Two endings, please.");
        Writer maya = new Writer(chromebook).write("# title: Begun\nHello.").saved();
        assertThat(maya.tab("Play").find("#stage")).containsText("Hello.");
        server.kill();
        maya.write(CAVE);
        for (int line = 0; line < 3; line++) {
            chromebook.keyboard().press("ArrowUp");
        }
        maya.press("Add a picture")
                .find("#chosen-medium")
                .setInputFiles(Files.write(folder.resolve("a.png"), Lesson.DOT));
        maya.find("#description").fill("A dot");
        maya.press("Add it");
        assertThat(maya.find("#save-state")).hasText("Not saved yet");
        server.start();
        maya.saved().tab("Cards").press("Hand it in");

        assertThat(teacher.locator("#standings")).containsText("1 of 2 handed in");
        assertThat(teacher.locator("#standings")).containsText("Works");
        assertAccessible(teacher);
        teacher.getByText("The Cave").click();
        teacher.locator("button.option", new Page.LocatorOptions().setHasText("Go in"))
                .click();
        assertThat(teacher.locator(".chart .playing")).containsText("Treasure");
        teacher.click("#comment-here");
        teacher.keyboard().insertText("What glitters?");
        teacher.locator("#scene-tunnel").getByText("Send to").dblclick();
        assertThat(teacher.locator(".conversation")).hasCount(1);
        teacher.locator("#scene-home img").first().scrollIntoViewIfNeeded();
        assertThat(teacher.locator("#scene-home img").first()).hasJSProperty("naturalWidth", 1);
        assertAccessible(teacher);

        Page tablet = scan(chromium.phone(), mayasCode);
        assertThat(tablet.locator("#comments")).containsText("What glitters?");
        assertAccessible(tablet);
        tablet.click("#stories h3 a");
        assertThat(tablet.locator("[data-scene=tunnel] .conversation")).containsText("What glitters?");
        tablet.locator("[data-scene=tunnel] .card-top input").fill("Gold room");
        Locator comment = tablet.locator("[data-scene=gold_room] .conversation");
        comment.getByText("Answer", new Locator.GetByTextOptions().setExact(true))
                .click();
        comment.locator("textarea").fill("Gold!");
        comment.getByText("Send").click();
        assertThat(comment.locator(".answer")).containsText("Gold!");
        comment.getByText("Tick it off").click();
        assertThat(tablet.locator(".brief")).containsText("You have changed it since");
        assertAccessible(tablet);
        assertThat(teacher.locator(".conversation")).containsText(Pattern.compile("Ticked off.*Gold!", Pattern.DOTALL));
    }

    @Test
    void twoDevicesKeepBothVersionsAndAGuestsDraftIsBroughtIn() {
        Writer home = new Writer(profile(chromium.desktop())).visit(server.url("/workshop"));
        home.write(CAVE).saved();
        scan(home.page(), mayasCode);
        home.visit(server.url("/workshop")).press("My stories");
        home.page().waitForResponse("**/me/drafts/*", home.page().getByText("It’s mine: bring it in")::click);

        Writer school = new Writer(scan(chromium.desktop(), mayasCode)).visit(server.url("/workshop"));
        home.page().navigate(server.url("/me"));
        home.page().click("#stories h3 a");
        home.tab("Ink").sees(CAVE).page().context().setOffline(true);
        home.write(CAVE.replace("Tea", "Cake"));
        school.write(CAVE.replace("Tea", "Soup")).saved();
        home.page().context().setOffline(false);
        assertThat(home.find("#mine")).containsText("Cake is ready");
        assertThat(home.find("#theirs")).containsText("Soup is ready");
        home.press("Keep both, as two stories").saved();
        school.page().navigate(server.url("/me"));
        assertThat(school.find("#stories li")).hasCount(2);
    }

    @Test
    void finishingSendsWhatAClosedWorkshopLeftAndThenLeavesNothingBehind() {
        Page page = profile(chromium.desktop());
        page.navigate(server.url("/me"));
        page.fill("#code", "NEARLY-MINE");
        button(page, "Go").click();
        assertThat(page.getByRole(AriaRole.ALERT)).isVisible();
        page.fill("#code", mayasCode);
        button(page, "Go").click();
        assertThat(page.locator("h1")).containsText("Maya");
        Page otherTab = page.context().newPage();
        otherTab.navigate(server.url("/me"));
        page.getByText("Write a new story").click();
        assertThat(page.locator("#workshop")).not().hasAttribute("aria-busy", "true");
        page.context().route("**/me/drafts/*", route -> route.abort());
        Writer maya = new Writer(page).write(CAVE);
        assertThat(maya.find("#save-state")).hasText("Not saved yet");
        page.navigate(server.url("/stories"));
        page.context().unrouteAll();

        button(page, "I’m finished").click();
        assertThat(page).hasURL(Pattern.compile("finished"));
        assertThat(otherTab.locator("body")).not().containsText("Maya");
        Assertions.assertThat(page.evaluate("localStorage.length + sessionStorage.length"))
                .isEqualTo(0);
        page.goBack();
        assertThat(page.locator("body")).not().containsText(Pattern.compile("Maya|Cave"));
        page.goBack();
        page.goBack();
        assertThat(page.locator("#code")).isEmpty();
        assertThat(scan(page, leosCode).locator("#stories")).containsText("no stories yet");
        assertThat(scan(chromium.phone(), mayasCode).locator("#stories")).containsText("The Cave");
    }

    @Test
    void aReviewIsFilteredAndHeldAndTheAnthologyPlaysFromAFile(@TempDir Path folder) {
        Page maya = scan(chromium.phone(), mayasCode);
        Page leo = scan(chromium.phone(), leosCode);
        for (Page pupil : List.of(maya, leo)) {
            new Writer(pupil)
                    .visit(server.url("/workshop"))
                    .write(pupil == leo ? CAVE.replace("The Cave", "Bats") : CAVE)
                    .saved();
        }
        teacher.navigate(classPage + "/review");
        button(teacher, "Swap").click();
        assertThat(teacher.locator("#dealt")).containsText("The Cave by Maya");
        assertAccessible(teacher);

        leo.navigate(server.url("/me"));
        leo.click("#reviews a");
        leo.locator("button.option", new Page.LocatorOptions().setHasText("Go in"))
                .click();
        assertThat(leo.locator("#play")).containsText("Something glitters");
        leo.fill("#text", "This is shit");
        button(leo, "Send").click();
        assertThat(leo.getByRole(AriaRole.ALERT)).containsText("kinder words");
        leo.reload();
        assertThat(leo.locator("#text")).hasValue("This is shit");
        leo.fill("#text", "Spooky!");
        button(leo, "Send").click();
        assertThat(leo.locator(".conversation")).containsText("Waiting for the teacher");
        assertAccessible(leo);

        teacher.navigate(classPage + "/comments");
        button(teacher, "Approve").click();
        teacher.getByText("The Cave").click();
        button(teacher, "Put on the shelf").click();
        maya.navigate(server.url("/me"));
        assertThat(maya.locator("#comments")).containsText("Spooky!");

        teacher.getByRole(
                        AriaRole.LINK,
                        new Page.GetByRoleOptions().setName("Shelf").setExact(true))
                .click();
        Path file = folder.resolve("anthology.html");
        teacher.waitForDownload(() -> button(teacher, "Download to play").click())
                .saveAs(file);
        leo.context().setOffline(true);
        leo.navigate(file.toUri().toString());
        assertThat(leo.locator("#stories")).containsText("Maya");
        leo.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName("The Cave"))
                .first()
                .click();
        assertThat(leo.locator("button.option").first()).containsText("Go in");
    }

    private Page scan(Page page, String code) {
        if (!profiles.contains(page)) {
            profile(page);
        }
        page.navigate(server.url("/me#" + code));
        assertThat(page.locator(".hello")).isVisible();
        return page;
    }

    private Page profile(Page page) {
        profiles.add(page);
        page.onDialog(Dialog::accept);
        return page;
    }

    private static Locator button(Page page, String name) {
        return page.getByRole(
                AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name).setExact(true));
    }
}
