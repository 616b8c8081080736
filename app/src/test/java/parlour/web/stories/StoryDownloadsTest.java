package parlour.web.stories;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import parlour.story.book.Gamebook;
import parlour.testing.Client;
import parlour.testing.Client.Reply;
import parlour.testing.Pdf;
import parlour.text.Message;

class StoryDownloadsTest extends OnAStorySite {
    private static final String CHOICE = "Pick.\n* [Red] Dragons.\n* [Blue] Whales.\n- -> END";

    @Test
    void aStoryIsCalledPrintableExactlyWhenItPrints() throws IOException {
        write("endless.ink", "- (top) Step {top}.\n+ [On] -> top");

        for (String story : List.of("duck-hat", "lost-property", "gull-rock", "endless")) {
            boolean prints = guest.get("/stories/" + story + "/download?as=pdf").status() == 200;
            assertThat(prints).as(story).isEqualTo(story.equals("duck-hat"));
            assertThat(guest.get("/stories/" + story + "/printable").body())
                    .isEqualTo("{\"printable\":" + prints + "}");
        }
        write("endless.ink", CHOICE);
        assertThat(guest.get("/stories/endless/printable").body()).contains("true");
    }

    @Test
    void aBookThatIsRefusedLeadsToThePageAndBackToTheStory() throws IOException {
        write("endless.ink", "- (top) Step {top}.\n+ [On] -> top");

        Reply refusal = site.guest().with("Accept", "text/html,*/*").get("/stories/endless/download?as=pdf");

        assertThat(refusal.status()).isEqualTo(400);
        assertThat(refusal.text())
                .contains(
                        Message.of("gamebook.too-large", Gamebook.MOST_SECTIONS).toString());
        assertThat(refusal.body()).contains("href=\"/stories/endless/download\"", "href=\"/stories/endless\"");
    }

    @Test
    void theHostIsToldWhatTheOneFileLeavesOut() throws IOException {
        Client browser = site.host().with("Accept", "text/html,*/*");
        assertThat(browser.get("/pocket").header("Content-Disposition")).contains("parlour.html");

        write("faulty.ink", "-> nowhere");

        Reply notes = browser.get("/pocket");
        assertThat(notes.header("Content-Disposition")).isEmpty();
        assertThat(notes.text()).contains("faulty", "nowhere");
        assertThat(browser.get("/pocket?anyway").header("Content-Disposition")).contains("parlour.html");
    }

    @Test
    void aBrowserIsToldWhatADownloadLeavesOutAndMayThenHaveIt() throws IOException {
        write("tale.ink", "# IMAGE: <lost>.png\n" + CHOICE);
        Client browser = site.guest().with("Accept", "text/html,*/*");

        Reply notes = browser.get("/stories/tale/download?as=pdf");

        assertThat(notes.text()).contains("Before you download", "<lost>.png", "only describes it");
        assertThat(notes.body()).contains("href=\"?as=pdf&amp;anyway\"");
        assertThat(browser.get("/stories/tale/download?as=pdf&anyway").body()).startsWith("%PDF");
        assertThat(browser.get("/stories/tale/download").text()).contains("so it is left out");
        assertThat(browser.get("/stories/tale/download?anyway").header("Content-Disposition"))
                .contains("tale.html");
        assertThat(guest.get("/stories/tale/download?as=pdf").body()).startsWith("%PDF");
        assertThat(browser.get("/stories/duck-hat/download?as=pdf").body()).startsWith("%PDF");
    }

    @Test
    void aStoryThatHidesABundledOneIsPrintedOnItsOwnMerits() throws IOException {
        write("gull-rock.ink", CHOICE);

        Reply book = guest.get("/stories/gull-rock/download?as=pdf");

        assertThat(guest.get("/stories/gull-rock/printable").body()).contains("true");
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
}
