package parlour.web.pocket;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Chromium;
import parlour.testing.Cli;
import parlour.web.workshop.EitherWorkshop;
import parlour.web.workshop.Writer;

/** Parlour in one file, opened from the disk. */
class PocketIT extends EitherWorkshop {
    private static Path file;
    private static Cli.Result written;

    @BeforeAll
    static void write(@TempDir Path home) throws IOException {
        Cli cli = new Cli(home);
        Path folder = Files.createDirectories(cli.library().resolve("stories/moth"));
        Files.writeString(
                folder.resolve("moth.ink"),
                "# title: Moth </script>\n# IMAGE: moth.png # alt: A moth\nFlutter.\n* [Land] Landed.\n-> END");
        Files.copy(TAGGED.resolve("drawing.png"), folder.resolve("moth.png"));
        Files.writeString(folder.resolveSibling("broken.ink"), "-> nowhere");
        file = home.resolve("parlour.html");
        written = cli.run("pocket", "-o", file);
    }

    @Override
    protected String address() {
        return file.toUri() + "#workshop";
    }

    @Test
    void itIsSmallAndSaysWhatItLeftOut() throws IOException {
        Assertions.assertThat(written.status()).isZero();
        Assertions.assertThat(written.err()).contains("Left out broken: broken.ink:1");
        Assertions.assertThat(Files.size(file)).isLessThan(4_000_000);
    }

    @Test
    void onAPhoneAStoryIsPlayedThenCopiedAndTheDeviceIsCleared() {
        writer.page().context().close();
        writer = new Writer(chromium.phone());
        Page page = writer.page();
        page.navigate(file.toUri().toString());
        assertThat(page.locator("body")).hasAttribute("data-page", "home");
        Chromium.assertAccessible(page);
        page.locator("nav a[href='#stories']").click();
        page.locator("a.button[href='#stories/moth']").click();
        page.locator("button.option").click();
        page.reload();
        assertThat(page.locator("main")).containsText("Landed.");
        page.goBack();
        assertThat(page.locator("#stories-page")).containsText("Granny's Garden");
        Chromium.assertAccessible(page);

        page.locator("nav a[href='#fill']").click();
        page.locator("#fill-page a[href^='#fill/']:visible").first().click();
        assertThat(page.locator("input[data-category]").first()).isVisible();

        page.locator("nav a[href='#workshop']").click();
        writer.press("My stories").press("Moth </script>").saved().tab("Play");
        assertThat(writer.find("#stage img[alt$='A moth']")).isVisible();
        assertThat(writer.tab("Map").find("#outline")).containsText("Land");
        Chromium.assertAccessible(page);
        writer.find("#outline a").first().click();
        assertThat(page).hasURL(address());

        page.onDialog(Dialog::accept);
        writer.press("I’m finished");
        assertThat(page.locator("#home-page")).isVisible();
        assertThat(writer.visit(address()).find("#story-title")).hasText("My Story");
        Assertions.assertThat(page.evaluate("JSON.stringify(localStorage)").toString())
                .doesNotContain("Land");
    }
}
