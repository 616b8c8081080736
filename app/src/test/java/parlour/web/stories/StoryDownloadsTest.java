package parlour.web.stories;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Client;
import parlour.testing.Client.Reply;
import parlour.testing.Pdf;
import parlour.testing.Site;

class StoryDownloadsTest {
    private static final String CHOICE = "Pick.\n* [Red] Dragons.\n* [Blue] Whales.\n- -> END";

    private Site site;
    private Client guest;

    @BeforeEach
    void start(@TempDir Path home) {
        site = new Site(home);
        guest = site.guest();
    }

    @AfterEach
    void stop() {
        site.close();
    }

    @Test
    void aBundledStoryIsOfferedOnPaperExactlyWhenItPrints() {
        List<String> stories = Pattern.compile("\"(/stories/[^/\"]+)/download\"")
                .matcher(guest.get("/stories").body())
                .results()
                .map(link -> link.group(1))
                .toList();

        assertThat(stories).contains("/stories/duck-hat", "/stories/lost-property", "/stories/gull-rock");
        for (String story : stories) {
            String page = guest.get(story).text();
            boolean prints = guest.get(story + "/download?as=pdf").status() == 200;
            assertThat(page.contains("Download to print")).as(story).isEqualTo(prints);
            assertThat(page.contains("cannot be printed")).as(story).isEqualTo(!prints);
        }
    }

    @Test
    void aStoryThatHidesABundledOneIsPrintedOnItsOwnMerits() throws IOException {
        write("gull-rock.ink", CHOICE);

        Reply book = guest.get("/stories/gull-rock/download?as=pdf");

        assertThat(guest.get("/stories/gull-rock").text()).contains("Download to print");
        assertThat(book.header("Content-Type")).isEqualTo("application/pdf");
        assertThat(book.header("Content-Disposition")).contains("gull-rock.pdf");
        assertThat(String.join(" ", Pdf.read(book.response().body()).pages()))
                .contains("Turn to 2", "Dragons.", "Whales.");
    }

    @Test
    void typingRulesOutABookButAnotherPlayersTagDoesNot() throws IOException {
        write("asks.ink", "VAR name = \"\"\nWho? # input: name\nHello, {name}.\n-> END");
        write("other.ink", "Look. # input: keyboard\n" + CHOICE);

        assertThat(guest.get("/stories/asks").text())
                .contains("because it asks you to type")
                .doesNotContain("Download to print");
        assertThat(guest.get("/stories/asks/download?as=pdf").text()).contains("asks.ink:2");
        assertThat(guest.get("/stories/other").text()).contains("Download to print");
    }

    @Test
    void theZipHoldsThePageUnderTheNameThatItchLooksFor() throws IOException {
        write("tale.ink", "# title: Two Doors\n" + CHOICE);

        Reply page = guest.get("/stories/tale/download");
        Reply zip = guest.get("/stories/tale/download?as=zip");

        assertThat(page.body()).contains("<title>Two Doors</title>");
        assertThat(zip.header("Content-Disposition")).contains("tale.zip");
        try (var entries =
                new ZipInputStream(new ByteArrayInputStream(zip.response().body()))) {
            assertThat(entries.getNextEntry().getName()).isEqualTo("index.html");
            assertThat(entries.readAllBytes()).isEqualTo(page.response().body());
        }
    }

    @Test
    void aDownloadThatFailsHalfWayDoesNotPassForAWholeOne() throws IOException {
        write("tale.ink", "# IMAGE: first.gif\n# IMAGE: last.gif\nHi.\n-> END");
        // Far more than a connection holds, so that the server has to wait for its reader.
        write("first.gif", "GIF8".repeat(8 << 20));
        write("last.gif", "GIF8");

        try (InputStream page = guest.open(guest.request("/stories/tale/download"), BodyHandlers.ofInputStream())
                .body()) {
            Files.delete(site.library().resolve("stories/last.gif"));
            assertThatIOException().isThrownBy(() -> page.transferTo(OutputStream.nullOutputStream()));
        }
    }

    private void write(String name, String text) throws IOException {
        Path folder = Files.createDirectories(site.library().resolve("stories"));
        Files.writeString(folder.resolve(name), text);
    }
}
