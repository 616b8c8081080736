package parlour.web.workshop;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Download;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Someone at work in the workshop, in one tab of a browser. */
public record Writer(Page page) {
    /** Goes to the workshop, and waits for its first verdict. */
    public Writer visit(String address) {
        page.navigate(address);
        return ready();
    }

    public Writer reload() {
        page.reload();
        return ready();
    }

    /** Puts some ink in place of the file that is showing. */
    public Writer write(String ink) {
        tab("Ink");
        page.locator("#editor").click();
        page.keyboard().press("ControlOrMeta+A");
        page.keyboard().insertText(ink);
        return this;
    }

    /** Waits until the file that is showing has some ink. */
    public Writer sees(String ink) {
        page.waitForFunction("ink => ace.edit('editor').getValue() === ink", ink);
        return this;
    }

    public String ink() {
        return (String) page.evaluate("ace.edit('editor').getValue()");
    }

    public Writer saved() {
        assertThat(page.locator("#save-state")).hasAttribute("data-state", "saved");
        return this;
    }

    /** Presses the one button with a name, in the dialog if one is open. */
    public Writer press(String name) {
        Locator dialog = page.locator("dialog[open]");
        (dialog.count() > 0 ? dialog : page.locator("body"))
                .getByRole(
                        AriaRole.BUTTON,
                        new Locator.GetByRoleOptions().setName(name).setExact(true))
                .first()
                .click();
        return this;
    }

    public Writer tab(String name) {
        page.getByRole(AriaRole.TAB, new Page.GetByRoleOptions().setName(name)).click();
        return this;
    }

    /** Takes the choice with some words in the Play tab. By keyboard, since two quick clicks would be a double click. */
    public Writer choose(String words) {
        page.locator("#stage button.option", new Page.LocatorOptions().setHasText(words))
                .press("Enter");
        return this;
    }

    /** Opens some files, as a file chooser would hand them over. */
    public Writer open(Path... files) {
        page.locator("#chosen-files").setInputFiles(files);
        return this;
    }

    /** Downloads the story as its files or as a page. */
    public Path download(String what, Path folder) {
        press("Download");
        Download download =
                page.waitForDownload(() -> page.locator("#download-" + what).click());
        Path file = folder.resolve(download.suggestedFilename());
        download.saveAs(file);
        return file;
    }

    public Locator find(String selector) {
        return page.locator(selector);
    }

    private Writer ready() {
        assertThat(page.locator("#verdict")).not().hasText(Pattern.compile("^Reading"));
        return this;
    }
}
