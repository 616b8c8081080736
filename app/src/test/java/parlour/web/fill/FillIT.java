package parlour.web.fill;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static parlour.testing.Chromium.assertAccessible;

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
        page.navigate(server.url("/fill"));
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
        page.locator("summary").first().click();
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
        Assertions.assertThat(download).content().contains("The {adjective} {animal} walked slowly to the river.");
        Path worksheet =
                page.waitForDownload(() -> press(page, "Worksheet (PDF)")).path();
        Assertions.assertThat(worksheet).binaryContent().startsWith('%', 'P', 'D', 'F');
        press(page, "Play");
        assertThat(page.locator(".questions label")).hasText(new String[] {"adjective", "animal"});
    }

    private static void press(Page page, String button) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(button).setExact(true))
                .click();
    }
}
