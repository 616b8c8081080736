package parlour.web.stories;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.LocatorAssertions;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Chromium;
import parlour.testing.Packaged;

class StoryPlayerIT {
    private static final String GRANNY = "/stories/grannys-garden";

    private static Packaged server;

    @BeforeAll
    static void start(@TempDir Path home) throws IOException {
        Files.writeString(
                Files.createDirectories(home.resolve("library/stories")).resolve("shout.ink"),
                "# tags: %1$s\nمرحبا، كيف حالك؟\n%1$s # ending: win %1$s\n-> END".formatted("Aa".repeat(40)));
        server = Packaged.serve(home);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void linesComeTwoSecondsApartAndAKeySkipsWithoutAnswering() {
        try (Chromium chromium = new Chromium()) {
            Page page = chromium.desktop();
            page.clock().install();
            page.clock().pauseAt("2100-01-01T00:00:00");
            page.navigate(server.url(GRANNY));
            Locator lines = page.locator(".log .told");

            page.clock().runFor(1999);
            assertThat(lines).hasCount(1);
            page.clock().runFor(1);
            assertThat(lines).hasCount(2);
            page.keyboard().press("y");
            page.keyboard().press("Enter");

            assertThat(lines).hasCount(4);
            assertThat(page.getByLabel("Your answer")).isEmpty();
            assertThat(page.getByLabel("Your answer")).isFocused();
        }
    }

    @Test
    void anUndoWithNothingToUndoLosesNoLines() {
        try (Chromium chromium = new Chromium()) {
            Page page = chromium.desktop();
            page.navigate(server.url(GRANNY));

            button(page, "Undo").click();

            assertThat(page.locator(".log")).containsText("There is nothing to undo yet.");
            assertThat(page.locator(".log .told")).hasCount(4);
        }
    }

    @Test
    void aBookIsOfferedOnlyOnceTheStoryIsKnownToFitOne() {
        try (Chromium chromium = new Chromium()) {
            Page page = chromium.desktop();
            page.route("**/gull-rock/printable", unanswered -> {});
            page.waitForRequest("**/printable", () -> page.navigate(server.url("/stories/gull-rock")));
            assertThat(page.getByText("Download to print")).isHidden();

            page.unrouteAll();
            page.reload();
            assertThat(page.locator("#no-book")).isVisible();
            assertThat(page.getByText("Download to print")).isHidden();

            page.navigate(server.url("/stories/duck-hat"));
            assertThat(page.getByText("Download to print")).isVisible();
        }
    }

    @Test
    void grannyIsRescuedInTheTerminalThroughAReloadAndALostServer() {
        try (Chromium chromium = new Chromium()) {
            Page page = chromium.phone();
            page.navigate(server.url(GRANNY));
            assertThat(page.locator(".as-book")).isVisible();
            page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName("Terminal"))
                    .click();
            page.getByLabel("Pause between lines").uncheck();
            type(page, "", "INVALID ENTRY");
            type(page, "maybe", "INCORRECT ENTRY");
            type(page, " YES", "Which way will you go?");
            Chromium.assertAccessible(page);
            page.reload();
            type(page, "l", "What will you do?");

            server.kill();
            page.getByLabel("Your answer").fill("2");
            page.keyboard().press("Enter");
            assertThat(page.locator("#unreachable")).isVisible();
            server.start();
            assertThat(page.locator(".log"))
                    .containsText(
                            "Which will you creep past?",
                            new LocatorAssertions.ContainsTextOptions().setTimeout(30_000));

            assertThat(page.locator("#unreachable")).isHidden();

            type(page, "2", "YOU WIN");
            assertThat(page.locator(".endings")).containsText("1 of 5");
            type(page, "n", "Granny hopes to see you back soon. Goodbye");
            Chromium.assertAccessible(page);
        }
    }

    @Test
    void theBookTakesTextAndTapsAndNeverTheWrongQuestion() {
        try (Chromium chromium = new Chromium()) {
            Page page = chromium.phone();
            page.navigate(server.url("/stories"));
            Chromium.assertAccessible(page);
            page.navigate(server.url("/stories/marrow-mystery?look=book"));
            type(page, "Ann", "Right, Detective Ann.");
            assertThat(page.getByLabel("Your answer")).isHidden();
            Page otherTab = page.context().newPage();
            otherTab.navigate(server.url("/stories/marrow-mystery"));

            button(page, "The tea tent").dblclick();
            assertThat(page.locator(".log .said")).hasText(new String[] {"Ann", "The tea tent"});
            button(otherTab, "The vegetable tent").click();

            assertThat(otherTab.locator(".game-notice")).containsText("That answer was not used");
            assertThat(otherTab.locator(".log .said")).hasText(new String[] {"Ann", "The tea tent"});
            Chromium.assertAccessible(otherTab);
            button(otherTab, "Undo").click();
            assertThat(otherTab.locator(".log .said")).hasText(new String[] {"Ann"});
        }
    }

    @Test
    void aNumberKeyPicksAChoiceInTheBook() {
        try (Chromium chromium = new Chromium()) {
            Page page = chromium.desktop();
            page.navigate(server.url("/stories/gull-rock"));
            page.keyboard().press("1");
            assertThat(page.locator(".choices")).containsText("The study");

            page.keyboard().press("2");

            assertThat(page.locator(".log")).containsText("The study is round");
        }
    }

    @Test
    void longWordsFitAPhoneAndEachLineRunsItsOwnWay() {
        try (Chromium chromium = new Chromium()) {
            Page page = chromium.phone();
            page.navigate(server.url("/stories/shout"));

            assertThat(page.locator(".log .told").first()).hasCSS("direction", "rtl");
            assertThat(page.locator(".log .told").nth(1)).hasCSS("direction", "ltr");
            Chromium.assertAccessible(page);
            page.navigate(server.url("/stories"));
            Chromium.assertAccessible(page);
        }
    }

    @Test
    void aTabLeftOnAFinishedStoryClearsWhenTheChildHasFinished() {
        try (Chromium chromium = new Chromium()) {
            Page left = chromium.desktop();
            left.navigate(server.url(GRANNY + "?look=book"));
            left.getByLabel("Pause between lines").uncheck();
            for (String choice : List.of("Yes", "Right", "The big shut window")) {
                button(left, choice).press("Enter");
            }
            assertThat(left.locator(".log")).containsText("GAME OVER");
            Page other = left.context().newPage();
            other.navigate(server.url("/stories"));
            other.onDialog(Dialog::accept);

            other.getByText("I’m finished").click();

            assertThat(left).hasURL(server.url("/"));
            left.navigate(server.url(GRANNY));
            assertThat(left.locator(".endings")).containsText("0 of 5");
        }
    }

    @Test
    void theLargestTextFitsAPhoneAndIsRemembered() {
        try (Chromium chromium = new Chromium()) {
            Page page = chromium.phone();
            page.navigate(server.url("/stories"));
            page.getByText("Easy reading").click();
            for (String setting : List.of("Largest", "Wider spacing", "Plainer letters", "Calm background")) {
                page.getByLabel(setting).check();
            }
            Chromium.assertAccessible(page);

            page.navigate(server.url("/stories/gull-rock"));

            assertThat(page.locator("html")).hasAttribute("data-reading", "largest spacing font calm");
            assertThat(page.locator(".log .told").first()).not().hasCSS("letter-spacing", "normal");
            Chromium.assertAccessible(page);
        }
    }

    @Test
    void bothLooksWorkWithoutJavaScript() {
        try (Chromium chromium = new Chromium()) {
            Page page = chromium.withoutScripts();
            page.navigate(server.url(GRANNY));
            type(page, "y", "Which way will you go?");
            page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName("Book"))
                    .click();
            button(page, "Right").click();
            button(page, "The big shut window").click();

            assertThat(page.locator(".log")).containsText("GAME OVER");
        }
    }

    private static void type(Page page, String answer, String reply) {
        page.getByLabel("Your answer").fill(answer);
        page.getByLabel("Your answer").press("Enter");
        assertThat(page.locator(".log")).containsText(reply);
    }

    private static Locator button(Page page, String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name));
    }
}
