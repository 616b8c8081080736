package parlour.bench;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import parlour.library.StoryReader;
import parlour.offline.StoryExport;
import parlour.story.Ink;
import parlour.story.files.StoryFiles;
import parlour.testing.Chromium;

/** Times the opening of an export and of an inkjs page, each from a file in a browser profile that has not seen it. */
public final class ExportStart {
    private static final int ROUNDS = 7;
    private static final String WATCH = """
            new MutationObserver(() => {
              if (document.querySelector("p.told")) window.shown ??= performance.now();
            }).observe(document, { childList: true, subtree: true });""";
    private static final String PEER = """
            <!DOCTYPE html><meta charset="utf-8"><body><script>%s</script><script>
            const story = new inkjs.Story(%s);
            document.body.append(Object.assign(document.createElement("p"), {
              className: "told", textContent: story.ContinueMaximally() }));
            </script>""";

    private ExportStart() {}

    public static void main(String[] args) throws IOException {
        StoryFiles story = StoryReader.read(Path.of(args[0]));
        Path folder = Files.createTempDirectory("export");
        Path[] pages = {
            Files.write(
                    folder.resolve("ours.html"),
                    StoryExport.of(story, "story").html().bytes()),
            Files.writeString(
                    folder.resolve("peer.html"),
                    PEER.formatted(
                            Files.readString(Path.of(args[1])),
                            Ink.compile(story).json()))
        };
        double[][] millis = new double[pages.length][ROUNDS];
        try (Chromium chromium = new Chromium()) {
            for (int round = 0; round < ROUNDS; round++) {
                for (int which = 0; which < pages.length; which++) {
                    millis[which][round] = open(chromium.phone(), pages[which]);
                }
            }
        }
        System.out.println("| The Intercept, from a file | First line | Size |\n|---|--:|--:|");
        String[] names = {"`story export`", "a bare page with inkjs 2.4.0"};
        for (int which = 0; which < pages.length; which++) {
            Arrays.sort(millis[which]);
            System.out.printf(
                    "| %s | %.0f ms | %,d KB |%n",
                    names[which], millis[which][ROUNDS / 2], Files.size(pages[which]) / 1000);
            Files.delete(pages[which]);
        }
        Files.delete(folder);
    }

    private static double open(Page page, Path file) {
        page.addInitScript(WATCH);
        page.navigate(file.toUri().toString());
        page.waitForSelector("p.told");
        double millis = ((Number) page.evaluate("shown")).doubleValue();
        page.close();
        return millis;
    }
}
