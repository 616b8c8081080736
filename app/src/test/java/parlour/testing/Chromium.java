package parlour.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import com.microsoft.playwright.options.ColorScheme;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** The Chromium on the PATH. Closing it fails the test if any page threw an error or broke the security policy. */
public final class Chromium implements AutoCloseable {
    private static final int PATIENCE_MILLIS = 45_000;

    private final List<String> faults = new CopyOnWriteArrayList<>();
    private final Playwright playwright;
    private final Browser browser;

    public Chromium() {
        Path program = Needs.program("chromium", "chromium-browser", "google-chrome");
        playwright = Playwright.create(
                new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
        browser = playwright
                .chromium()
                .launch(new BrowserType.LaunchOptions()
                        .setExecutablePath(program)
                        .setArgs(List.of("--disable-gpu")));
        PlaywrightAssertions.setDefaultAssertionTimeout(PATIENCE_MILLIS);
    }

    /** A new visitor on a screen 360 pixels wide. */
    public Page phone() {
        return open(new Browser.NewContextOptions().setViewportSize(360, 740).setHasTouch(true));
    }

    /** A new visitor on a laptop. */
    public Page desktop() {
        return open(new Browser.NewContextOptions().setViewportSize(1280, 800));
    }

    /** A new visitor on a phone with JavaScript turned off. */
    public Page withoutScripts() {
        return open(new Browser.NewContextOptions().setViewportSize(360, 740).setJavaScriptEnabled(false));
    }

    /** Asserts that axe finds nothing in dark or in light, and that the page does not scroll sideways. */
    public static void assertAccessible(Page page) {
        for (ColorScheme scheme : List.of(ColorScheme.DARK, ColorScheme.LIGHT)) {
            page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(scheme));
            assertThat(new AxeBuilder(page)
                            .analyze().getViolations().stream()
                                    .flatMap(rule -> rule.getNodes().stream()
                                            .map(node -> rule.getId() + ": " + node.getHtml() + "\n"
                                                    + node.getFailureSummary())))
                    .as("axe on %s in %s", page.url(), scheme)
                    .isEmpty();
        }
        assertThat((Integer) page.evaluate("document.documentElement.scrollWidth - innerWidth"))
                .as("sideways scroll on %s", page.url())
                .isNotPositive();
    }

    @Override
    public void close() {
        playwright.close();
        assertThat(faults).as("errors in the browser").isEmpty();
    }

    private Page open(Browser.NewContextOptions options) {
        var context = browser.newContext(options);
        context.setDefaultTimeout(PATIENCE_MILLIS);
        context.onWebError(error -> faults.add(error.error()));
        context.onConsoleMessage(message -> {
            if (message.text().contains("Content Security Policy")) {
                faults.add(message.text());
            }
        });
        return context.newPage();
    }
}
