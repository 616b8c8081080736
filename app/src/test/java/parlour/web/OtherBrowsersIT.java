package parlour.web;

import static org.assertj.core.api.Assertions.assertThat;
import static parlour.testing.DrivenBrowser.ENTER;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.DrivenBrowser;
import parlour.testing.Site;
import parlour.web.classes.Lesson;
import parlour.web.rooms.Classroom;

/** A pupil's main journeys in the browsers that the other tests do not use. The teacher is a script. */
class OtherBrowsersIT {
    private static final String ANSWER = "//*[contains(@class, 'typing')]//input";
    private static final String CARD_TEXT = "//*[@data-scene='garden']//textarea";
    private static final String VERDICT = "Complete: 2 endings, no problems.";

    @TempDir
    Path folder;

    private Site site;
    private DrivenBrowser browser;

    @Test
    void firefox() throws Exception {
        try (DrivenBrowser firefox = DrivenBrowser.firefox(folder)) {
            travel(firefox);
        }
    }

    @Test
    void webKit() throws Exception {
        try (DrivenBrowser webKit = DrivenBrowser.webKit(folder)) {
            travel(webKit);
        }
    }

    private void travel(DrivenBrowser started) throws IOException, InterruptedException {
        browser = started;
        try (Site serving = new Site(Files.createDirectory(folder.resolve("parlour")))) {
            site = serving;
            Classroom.stock(site.library());
            playsAndCarriesOn(site.url() + "/stories/fork");
            playsAndCarriesOn(download("/stories/fork/download", "fork.html"));
            votesInARoom();
            writesOnCards(download("/pocket", "pocket.html") + "#workshop");
            handsInToAClass();
        }
    }

    private void playsAndCarriesOn(String address) throws InterruptedException {
        browser.open(address);
        browser.press("Go left");
        browser.type(ANSWER, "Biscuit" + ENTER);
        browser.says("Biscuit wags.");
        browser.reload();
        browser.press("Walk home");
        browser.says("YOU WIN");
        assertThat(browser.text()).contains("Biscuit wags.").doesNotContain("too old");
    }

    private void votesInARoom() throws InterruptedException {
        Classroom room = Classroom.openedBy(site.host());
        browser.open(site.url() + "/join/" + room.code());
        browser.type("//*[@id='nickname']", "Ann" + ENTER);
        browser.says("You’re in!");
        assertThat(browser.text()).doesNotContain("JavaScript");
        room.press("start", "story", "fork");
        browser.press("Go right");
        browser.shows("//button[@aria-pressed='true']");
        assertThat(room.controls().text()).contains("1 of 1");
        room.press("close-vote");
        browser.says("GAME OVER");
    }

    private void writesOnCards(String address) throws InterruptedException {
        browser.open(address);
        writeOnACard(" A fox waves.");
        browser.reload();
        browser.says(VERDICT);
        browser.type("//*[@id='play-tab']", ENTER);
        browser.type("//*[@id='stage']//button[contains(., 'Push it open')]", ENTER);
        browser.shows("//*[@id='stage'][contains(., 'A fox waves.')]");
    }

    private void handsInToAClass() throws InterruptedException {
        Lesson lesson = new Lesson(site, "Year 5", "Maya");
        String task = lesson.setTask("Gardens", "story");
        browser.open(site.url() + "/me");
        browser.type("//*[@id='code']", lesson.codes.get(0) + ENTER);
        browser.press("Start");
        browser.says("Two endings.");
        writeOnACard(" An owl hoots.");
        browser.press("Hand it in");
        browser.says("Handed in");
        assertThat(lesson.teacher.get(lesson.address + "?task=" + task).text()).contains("1 of 1 handed in");
    }

    private void writeOnACard(String words) throws InterruptedException {
        browser.says(VERDICT);
        browser.type(CARD_TEXT, words);
        browser.until("return ace.edit('editor').getValue().includes(arguments[0])", words.strip());
        browser.shows("//*[@id='save-state'][@data-state='saved']");
    }

    private String download(String path, String name) throws IOException {
        return Files.write(
                        folder.resolve(name), site.host().get(path).response().body())
                .toUri()
                .toString();
    }
}
