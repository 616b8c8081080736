package parlour.offline;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.story.files.StoryFiles;
import parlour.testing.Chromium;
import parlour.testing.Site;

class OfflinePageIT {
    private static final String WORDS = "</script><!-- <script>alert(1)</script> é 🦄";

    private static Chromium chromium;
    private static Page page;
    private static final List<String> fetched = new ArrayList<>();

    @BeforeAll
    static void openTheFile(@TempDir Path folder) throws IOException {
        OfflinePage offline = new OfflinePage("A <b>trial</b>")
                .withWholeEngine()
                .style("site/parlour.css")
                .style("ace/css/ace.css")
                .classicScript("ace/ace.js")
                .script("trial/page.js")
                .messages("site")
                .data("words", WORDS)
                .body(language -> "<main><h1></h1></main>");
        Path file = Files.write(
                folder.resolve("trial.html"),
                offline.carry(StoryExport.needs()).assemble().bytes());
        chromium = new Chromium();
        page = chromium.desktop();
        page.onRequest(request -> fetched.add(request.url()));
        page.navigate(file.toUri().toString());
        assertThat(page.locator("h1")).not().isEmpty();
    }

    @AfterAll
    static void close() {
        if (chromium != null) {
            chromium.close();
        }
    }

    @Test
    void aFileHasItsScriptsStylesWordsAndDataAndFetchesNothing() {
        assertThat(page.locator("h1")).hasText("Stories " + WORDS + " </script><!--");
        assertThat(page).hasTitle("A <b>trial</b>");
        assertThat(page.evaluate("typeof ace.edit")).isEqualTo("function");
        assertThat(page.evaluate("getComputedStyle(document.body).getPropertyValue('--hand')"))
                .asString()
                .contains("Caveat");
        assertThat(fetched).noneMatch(url -> url.startsWith("http") || url.contains("/assets/"));
    }

    @Test
    void theEngineAnswersInThePageAndInAWorkerThatCanBeStopped() {
        assertThat(page.evaluate("engine.call('language.wordings', ['site'])['site.stories']"))
                .isEqualTo("Stories");
        assertThat(page.evaluate("""
                async () => {
                  const cut = worker.call("language.choose", "en").catch((failure) => failure.constructor.name);
                  worker.stop();
                  return [await cut, await worker.call("language.choose", "xx")];
                }""")).isEqualTo(List.of("Stopped", "en"));
    }

    @Test
    void whatAPageCarriesMakesTheSameExportByteForByte() {
        StoryFiles story = StoryFiles.of("é.ink", "Hello, Zoë.\n-> END");

        assertThat(page.evaluate("""
                async (story) => {
                  const { bytes } = await worker.call("player.export", { story, name: "é" });
                  return bytes.reduce((sum, part) => (sum * 31 + (part << 24 >> 24)) | 0, 1);
                }""", story.json()))
                .isEqualTo(Arrays.hashCode(StoryExport.of(story, "é").html().bytes()));
    }

    @Test
    void aServedPageHasTheSameEngineCompressed(@TempDir Path home) {
        try (Site site = new Site(home)) {
            Page served = chromium.desktop();
            served.navigate(site.url());

            assertThat(served.evaluate("""
                    async () => {
                      const { loadEngine, EngineWorker } = await import("/assets/engine/calls.js");
                      return [
                        (await loadEngine()).call("language.choose", "en"),
                        await new EngineWorker().call("language.choose", "en"),
                        (await fetch("/assets/engine/engine.js")).headers.get("Content-Encoding"),
                      ];
                    }""")).isEqualTo(List.of("en", "en", "gzip"));
            served.close();
        }
    }
}
