package parlour.web.fill;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static parlour.testing.Chromium.assertAccessible;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Chromium;
import parlour.testing.Packaged;

class FillIT {
    private static final List<String> AWKWARD_ANSWERS = List.of(
            "<b>owl</b>",
            "🐸👩‍👩‍👧",
            "ねこ",
            "قطة صغيرة جميلة جدا في الحديقة",
            "w".repeat(200),
            "an enormous wobbly purple jelly");

    private static Chromium chromium;
    private static Packaged server;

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

    @Test
    void aRoundOnAPhoneStaysTidyWhateverIsTyped() {
        Page page = chromium.phone();
        page.navigate(server.url("/fill/play/homework"));
        assertAccessible(page);
        List<Locator> boxes = page.locator("[data-category]").all();
        for (int i = 1; i < boxes.size(); i++) {
            boxes.get(i).fill(AWKWARD_ANSWERS.get(i % AWKWARD_ANSWERS.size()));
        }

        press(page, "Go");
        assertThat(page.getByRole(AriaRole.ALERT)).containsText("still need a word");
        assertThat(boxes.get(0)).isFocused();
        press(page, "Roll the die for word 1");
        assertThat(boxes.get(0)).not().hasValue("");
        boxes.get(0).press("Enter");

        assertThat(page.locator(".sheet")).containsText("<b>owl");
        assertThat(page.locator(".sheet .pen").first()).hasCSS("color", "rgb(28, 63, 168)");
        assertAccessible(page);
    }

    @Test
    void theDieAndSurpriseMeNeedNoScripts() {
        Page page = chromium.withoutScripts();
        page.navigate(server.url("/fill/play/homework"));

        press(page, "Roll the die for word 2");
        assertThat(page.locator("#w1")).not().hasValue("");
        press(page, "Surprise me");
        assertThat(page.locator(".sheet .blank").first()).isVisible();
        assertThat(page.locator("button[value=surprise-again]")).hasText("All new words");
    }

    @Test
    void aSharedStoryOpensForAFriendUntilItsMakerDeletesIt() {
        Page maker = chromium.phone();
        maker.navigate(server.url("/fill/all?tag=computers"));
        assertAccessible(maker);
        maker.getByRole(AriaRole.LINK).getByText("Hello, Tech Support").click();
        press(maker, "Surprise me");
        String story = maker.locator(".sheet").textContent();
        press(maker, "Share");
        String link = maker.locator("#link").inputValue();
        assertAccessible(maker);

        Page friend = chromium.desktop();
        friend.navigate(link);
        assertThat(friend.locator(".sheet")).hasText(story);

        maker.onceDialog(Dialog::accept);
        press(maker, "Delete this story");
        assertThat(maker.locator("main")).containsText("There are none");
        Assertions.assertThat(friend.reload().status()).isEqualTo(404);
    }

    @Test
    void theFlipFillsATypedTemplate() {
        Page page = chromium.phone();
        page.navigate(server.url("/fill/make"));
        assertAccessible(page);

        page.getByLabel("Your template").fill("My NOUN ate my NOUN ADVERB");
        press(page, "Fill it for me");

        assertThat(page.locator(".sheet small")).hasText(new String[] {"noun", "noun", "adverb"});
        assertThat(page.locator(".sheet")).hasText(Pattern.compile("My .+ ate my .+"));
    }

    @Test
    void wordsAreBlankedRestoredAndRelabelledByClickAndByKeyboard() {
        Page page = chromium.phone();
        page.navigate(server.url("/fill/make"));
        page.getByLabel("Your text").fill("The old dog walked slowly to the river.");
        page.getByText("How many, and which kinds").click();
        page.getByLabel("adverb").check();
        press(page, "Choose the blanks");
        Locator labels = page.locator("#passage small");
        assertThat(labels).hasText(new String[] {"adverb"});

        press(page, "slowly");
        press(page, "dog");
        labels.click();
        page.getByLabel("Or any other kind").selectOption("animal");
        press(page, "Done");
        page.locator("#passage .pen").press("ArrowLeft");
        page.keyboard().press("Enter");
        assertThat(labels).hasText(new String[] {"adjective", "animal"});
        assertAccessible(page);

        Path download =
                page.waitForDownload(() -> press(page, "Download the template")).path();
        Assertions.assertThat(download)
                .content()
                .contains("The {adjective=old} {animal=dog} walked slowly to the river.");
        Path worksheet =
                page.waitForDownload(() -> press(page, "Worksheet (PDF)")).path();
        Assertions.assertThat(worksheet).binaryContent().startsWith('%', 'P', 'D', 'F');
        press(page, "Play");
        assertThat(page.locator(".questions label")).hasText(new String[] {"adjective", "animal"});
    }

    @Test
    void wordsAndTheirStorySurviveBackAndReload() {
        Page page = chromium.desktop();
        page.navigate(server.url("/fill"));
        String title = page.locator("form h2").textContent();
        page.locator("#w0").fill("zebedee");
        press(page, "Roll the die for word 2");
        assertThat(page.locator("#w1")).not().hasValue("");

        page.reload();
        assertThat(page.locator("form h2")).hasText(title);
        assertThat(page.locator("#w1")).not().hasValue("");
        press(page, "Surprise me");
        page.locator(".sheet").waitFor();
        page.waitForLoadState();
        String story = page.locator(".sheet").textContent();
        page.reload();
        assertThat(page.locator(".sheet")).hasText(story);
        press(page, "Start again");
        assertThat(page.locator("#w0")).hasValue("");
        page.goBack();
        assertThat(page.locator(".sheet")).hasText(story);
        page.goBack();
        assertThat(page.locator("#w0")).hasValue("zebedee");
    }

    @Test
    void chosenBlanksSurviveBackReloadAndEditingButNotFinishing() {
        Page page = chromium.desktop();
        page.navigate(server.url("/fill/make"));
        page.getByLabel("Your text").fill("The old dog walked slowly to the river.");
        page.getByText("How many, and which kinds").click();
        page.getByLabel("adverb").check();
        press(page, "Choose the blanks");
        press(page, "to");
        page.getByLabel("Answer key").check();
        Runnable isAsLeft = () -> {
            assertThat(page.locator("#passage .pen")).hasText(new String[] {"slowly", "to"});
            assertThat(page.getByLabel("Answer key")).isChecked();
        };

        press(page, "Play");
        assertThat(page.locator(".questions li")).hasCount(2);
        page.goBack();
        isAsLeft.run();
        page.reload();
        isAsLeft.run();
        page.locator(".fill-nav").getByText("Make your own").click();
        assertThat(page.getByLabel("Your text")).hasValue("");
        page.goBack();
        isAsLeft.run();
        press(page, "Edit the text");
        page.locator("#text").fill("One day, the old dog walked slowly to the sea.");
        press(page, "Keep my blanks");
        isAsLeft.run();

        page.onceDialog(Dialog::accept);
        page.getByText("I’m finished").click();
        page.waitForURL("**/?finished");
        page.goBack();
        page.waitForCondition(() -> !page.url().contains("finished"));
        assertThat(page.locator("textarea:not(#source), #passage")
                        .filter(new Locator.FilterOptions().setHasText("old dog")))
                .hasCount(0);
    }

    @Test
    void enterAfterAClashAsksAgain() {
        Page page = chromium.desktop();
        page.navigate(server.hostLink());
        page.navigate(server.url("/fill/make"));
        page.getByLabel("Your template").fill("A NOUN");
        page.getByLabel("Its title").fill("The Cat's Diary");
        page.getByText("Print it, keep it").click();
        press(page, "Save to the library");
        assertThat(page.getByRole(AriaRole.ALERT)).containsText("The Cat's Diary");

        page.getByLabel("Its title").fill("The Pizza Order");
        page.getByLabel("Its title").press("Enter");
        assertThat(page.getByRole(AriaRole.ALERT)).containsText("already has a template called \"The Pizza Order\"");
    }

    @Test
    void aClozeIsDoneByTappingOnAPhoneAndAgainFromItsDownload(@TempDir Path folder) {
        Page page = chromium.phone();
        page.addInitScript("localStorage['easy-reading'] = 'largest spacing font'");
        page.navigate(server.url("/fill/make"));
        page.getByLabel("Your text").fill("The Otter\n\nA young otter lived beside a noisy river.");
        press(page, "Make a cloze");
        page.getByLabel("Every so many words").check();
        page.getByLabel("One word in every").fill("4");
        page.getByLabel("One word in every").press("Enter");
        assertThat(page.locator("#passage .pen")).hasText(new String[] {"lived", "river"});
        assertAccessible(page);
        Path file = folder.resolve("otter.html");
        page.waitForDownload(() -> press(page, "Download to play offline")).saveAs(file);
        press(page, "Try it");

        page.waitForSelector(".cloze .sheet p");
        Object spacing = page.locator(".cloze .sheet p")
                .evaluate("p => parseFloat(getComputedStyle(p).lineHeight) / parseFloat(getComputedStyle(p).fontSize)");
        Assertions.assertThat(((Number) spacing).doubleValue())
                .as("wider spacing leaves room for the gaps' numbers")
                .isGreaterThan(2.4);
        doTheOtter(page);
        page.navigate(file.toUri().toString());
        doTheOtter(page);
    }

    @Test
    void aDownloadedPackPlaysOfflineAndCarriesOn(@TempDir Path folder) {
        Page page = chromium.phone();
        page.navigate(server.url("/fill/all?tag=español"));
        Path file = folder.resolve("pack.html");
        page.waitForDownload(() -> press(page, "Download all 4 to play offline"))
                .saveAs(file);
        page.context().setOffline(true);
        page.navigate(file.toUri().toString());
        page.getByText("Mi monstruo").click();
        page.getByLabel("comida").fill("<b>pie</b>");
        press(page, "Roll the die for word 1");
        assertAccessible(page);

        page.navigate("about:blank");
        page.navigate(file.toUri().toString());
        assertThat(page.getByLabel("número")).not().hasValue("");
        press(page, "Surprise me");
        assertThat(page.locator(".sheet")).containsText("huele a <b>pie</b>");
        assertAccessible(page);
        press(page, "Start again");
        assertThat(page.getByLabel("comida")).hasValue("");
        page.goBack();
        assertThat(page.locator(".sheet")).containsText("huele a <b>pie</b>");
        page.getByText("All stories").click();
        assertThat(page.locator(".card.template")).hasCount(4);
    }

    private static void doTheOtter(Page page) {
        press(page, "river");
        press(page, "Check my answers");
        assertThat(page.locator("#cloze-score")).containsText("0 out of 2");
        assertAccessible(page);
        page.getByLabel("Gap 2").click();
        press(page, "river");
        assertThat(page.getByLabel("Gap 1")).hasValue("");
        page.getByLabel("Gap 1").fill(" LIVED");
        page.reload();
        press(page, "Check my answers");
        assertThat(page.locator("#cloze-score")).containsText("Every word is right");
    }

    private static void press(Page page, String button) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(button).setExact(true))
                .click();
    }
}
