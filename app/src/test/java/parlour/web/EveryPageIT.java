package parlour.web;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Chromium;
import parlour.testing.Site;

/** What the layout's script does on every page. */
class EveryPageIT {
    private static Site site;
    private static Chromium chromium;

    @BeforeAll
    static void start(@TempDir Path home) {
        chromium = new Chromium();
        site = new Site(home);
    }

    @AfterAll
    static void stop() {
        if (site != null) {
            site.close();
            chromium.close();
        }
    }

    @Test
    void aPupilsPagesReadInSpanishAtTheLargestTextUntilTheyHaveFinished() {
        Page page = chromium.phone();
        page.navigate(site.url() + "/join");
        page.getByLabel("Nickname").fill("Sam");
        page.locator("footer").getByText("Español").click();
        assertThat(page.getByLabel("Apodo")).hasValue("Sam");
        page.evaluate("localStorage['easy-reading'] = 'largest spacing font'");
        for (String path : List.of(
                "/",
                "/me",
                "/stories",
                "/stories/el-alebrije",
                "/fill/play/les-habla-el-piloto",
                "/fill/make",
                "/workshop",
                "/nowhere")) {
            page.navigate(site.url() + path);
            page.locator("html[lang=es][data-reading~=largest]").waitFor();
            if (path.equals("/workshop")) {
                page.getByText("Añadir una opción").first().waitFor();
            }
            Chromium.assertAccessible(page);
        }
        page.onDialog(dialog -> dialog.accept());
        page.locator("footer").getByText("He terminado").click();
        page.locator("html[lang=en]").waitFor();
    }

    @Test
    void typedWorkSurvivesBackAndReloadButNotTheNextChild() {
        Page first = chromium.phone();
        first.navigate(site.url() + "/join");
        first.getByLabel("Nickname").fill("Secret Sam");
        first.reload();
        assertThat(first.getByLabel("Nickname")).hasValue("Secret Sam");
        first.navigate(site.url() + "/rooms");
        first.goBack();
        assertThat(first.getByLabel("Nickname")).hasValue("Secret Sam");
        first.getByLabel("Room code").fill("BBBBBB");
        first.keyboard().press("Enter");
        assertThat(first.getByText("There is no room with that code")).isVisible();
        first.navigate(site.url() + "/rooms");

        Page second = first.context().newPage();
        second.navigate(site.url() + "/join");
        assertThat(second.getByLabel("Nickname")).isEmpty();
        second.evaluate("""
                () => new Promise((done) => {
                  localStorage.setItem("draft", "secret");
                  const opening = indexedDB.open("drafts");
                  opening.onupgradeneeded = () => opening.result.createObjectStore("all").put("secret", 1);
                  opening.onsuccess = () => done();
                })""");
        second.onDialog(Dialog::accept);
        second.getByText("I’m finished").click();

        assertThat(second.getByText("ready for the next person")).isVisible();
        Assertions.assertThat(second.evaluate("""
                () => new Promise((done) => {
                  indexedDB.open("drafts").onsuccess = ({ target }) => {
                    const count = target.result.transaction("all").objectStore("all").count();
                    count.onsuccess = () => done(count.result + localStorage.length);
                  };
                })""")).isEqualTo(0);
        assertThat(first).hasURL(site.url() + "/");
        Assertions.assertThat(first.evaluate("sessionStorage.length")).isEqualTo(0);
        for (int step = 0; step < 2; step++) {
            first.evaluate("document.body.id = 'left'; history.back()");
            assertThat(first.locator("body:not(#left) h1")).hasText("Come in and play");
        }
    }

    @Test
    void finishingWaitsForAnotherTabAndAsksIfItsWorkIsNotSaved() {
        Page writer = chromium.desktop();
        writer.navigate(site.url() + "/join");
        writer.evaluate("import('/assets/site/forget.js').then((it) => it.beforeFinishing(() => Promise.reject()))");
        Page other = writer.context().newPage();
        other.navigate(site.url() + "/rooms");
        List<String> asked = new CopyOnWriteArrayList<>();
        other.onDialog(question -> {
            asked.add(question.message());
            if (asked.size() == 1) {
                question.accept();
            } else {
                question.dismiss();
            }
        });

        other.getByText("I’m finished").click();

        other.waitForCondition(() -> asked.size() == 2);
        Assertions.assertThat(asked.get(1)).contains("could not be saved");
        assertThat(writer.getByLabel("Nickname")).isVisible();
    }

    @Test
    void theNoticeOfALostConnectionGoesWhenTheServerIsBack() {
        Page page = chromium.phone();
        page.navigate(site.url() + "/");
        page.evaluate("import('/assets/site/page.js').then((it) => (window.post = it.post, 0))");
        page.context().setOffline(true);
        page.evaluate("post('/join').catch(() => 0)");
        assertThat(page.locator("#unreachable")).isVisible();
        page.context().setOffline(false);
        assertThat(page.locator("#unreachable")).isHidden();
    }
}
