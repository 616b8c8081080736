package parlour.web.rooms;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static parlour.testing.Chromium.assertAccessible;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.nio.file.Path;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Chromium;
import parlour.testing.Packaged;

/** A lesson in Chromium: a host's controls and projector, and three phones, one of which drops out and returns. */
class RoomsIT {
    private Page controls;
    private Page projector;
    private Page ann;
    private Page ben;
    private Page cleo;

    @Test
    void aClassPlaysBothKindsOfRound(@TempDir Path home) throws IOException {
        Classroom.stock(home.resolve("library"));
        try (Packaged server = Packaged.serve(home);
                Chromium chromium = new Chromium()) {
            controls = chromium.desktop();
            openRoom(server);
            String code = projector.locator(".screen-code").innerText();
            ann = join(chromium.phone(), server.url("/join"), code, "Ann");
            ben = join(chromium.phone(), server.url("/join/" + code), null, "Ben");
            cleo = join(chromium.phone(), server.url("/join/" + code), null, "Cleo");
            assertThat(projector.locator(".screen-names li")).hasText(new String[] {"Ann", "Ben", "Cleo"});
            checkAccessibility();

            gatherWords(server);
            reveal();
            vote();
            handIn();
            finish(server);
        }
    }

    private void openRoom(Packaged server) {
        controls.navigate(server.hostLink());
        assertThat(controls).not().hasURL(Pattern.compile("key"));
        controls.navigate(server.url("/rooms"));
        assertAccessible(controls);
        button(controls, "Open a room").click();
        projector = controls.context()
                .waitForPage(() -> controls.getByText("Open the projector view").click());
    }

    private static Page join(Page phone, String url, String code, String nickname) {
        phone.navigate(url);
        if (code != null) {
            assertAccessible(phone);
            phone.getByLabel("Room code").fill(code);
        }
        phone.getByLabel("Nickname").fill(nickname);
        button(phone, "Join").click();
        assertThat(phone.locator("h1")).hasText("You’re in!");
        return phone;
    }

    private void gatherWords(Packaged server) {
        controls.locator("#pick-template").selectOption("picnic");
        button(controls, "Deal the blanks").click();
        ben.locator("#word").fill("wal");
        String cleosRoom = cleo.url();
        cleo.navigate("about:blank");
        checkAccessibility();

        answer(ann, "sh1t");
        assertThat(ann.getByRole(AriaRole.ALERT)).hasText("Please choose another word.");
        answer(ann, "socks");
        button(controls, "Reject socks").click();
        assertThat(ann.getByText("would like a different word")).isVisible();
        answer(ann, "teapot");
        assertThat(projector.locator(".screen-names li")).hasText(new String[] {"Ben", "Cleo"});

        server.kill();
        assertThat(ben.getByText("Trying to reach the room")).isVisible();
        server.start();
        assertThat(ben.getByText("Trying to reach the room")).isHidden();
        ben.keyboard().type("rus\n");
        assertThat(controls.locator("#words")).containsText("walrus");

        cleo.navigate(cleosRoom);
        assertThat(cleo.locator(".phone-badge")).containsText("Cleo");
        answer(cleo, "squishy");
        assertThat(projector.locator("h1")).hasText("All the words are in!");
        assertThat(projector.locator("body")).not().containsText("teapot");
    }

    private void reveal() {
        button(controls, "Approve and reveal").click();
        Locator sheet = projector.locator(".screen-reveal");
        assertThat(sheet).containsText("for lunch.");
        assertThat(sheet).not().containsText("sat on it");
        button(controls, "Next line").click();
        assertThat(sheet).containsText("sat on it");
        projector.keyboard().press("PageDown");
        for (String text : new String[] {"teapot", "walrus", "squishy", "Ann", "Ben", "Cleo"}) {
            assertThat(sheet).containsText(text);
        }
        assertThat(ann.locator("h1")).hasText("The end");
        checkAccessibility();
    }

    private void vote() {
        controls.locator("#pick-story").selectOption("fork");
        button(controls, "Start the story").click();
        button(ann, "Go left").click();
        button(ben, "Go right").click();
        assertThat(projector.locator(".room-votes")).hasText(new String[] {"1 vote", "1 vote"});
        button(controls, "60 s").click();
        assertThat(projector.getByRole(AriaRole.TIMER)).hasText(Pattern.compile("^[1-6]\\d$"));
        button(controls, "Off").click();
        checkAccessibility();

        button(controls, "Close the vote").click();
        assertThat(projector.locator("h2")).hasText("It’s a tie!");
        button(controls, "Choose 2").click();
        assertThat(cleo.locator("h1")).containsText("GAME OVER");
        assertThat(controls.locator("#ended")).isVisible();
        button(controls, "Undo").click();

        cleo.reload();
        button(cleo, "Go left").click();
        assertThat(controls.getByText("1 of 3 have voted")).isVisible();
        button(controls, "Close the vote").click();
        controls.locator("#text").fill("Biscuit");
        button(controls, "Answer").click();
        assertThat(projector.getByText("Biscuit wags.")).isVisible();
        button(ann, "Walk home").click();
        assertThat(controls.getByText("1 of 3 have voted")).isVisible();
        button(controls, "Close the vote").click();
        assertThat(projector.locator("h2")).containsText("YOU WIN");
    }

    private void handIn() {
        button(controls, "End this game").click();
        cleo.getByText("write a story").click();
        button(cleo, "Hand in").click();
        assertThat(cleo.getByText("You handed in")).isVisible();
        controls.locator("#hand-ins a").click();
        assertThat(controls.getByText("A story by Cleo")).isVisible();
        assertAccessible(controls);
        button(controls, "Play it with the room").click();
        assertThat(projector.locator("#story-title")).isVisible();
    }

    private void finish(Packaged server) {
        button(controls, "Remove Ben").click();
        assertThat(ben.locator("h1")).hasText("Thank you for playing");

        ann.evaluate("localStorage.setItem('draft', 'my secret story')");
        Page maker = ann.context().newPage();
        maker.navigate(server.url("/fill/make"));
        maker.getByLabel("Your template").fill("My secret NOUN");
        ann.onDialog(Dialog::accept);
        button(ann, "I’m finished").click();
        assertThat(ann.getByText("ready for the next person")).isVisible();
        ann.waitForCondition(() -> ann.evaluate("localStorage.length").equals(0));
        assertThat(maker).hasURL(server.url("/"));
        assertThat(controls.locator("#players li")).hasCount(1);
    }

    private void checkAccessibility() {
        assertAccessible(controls);
        assertAccessible(projector);
        assertAccessible(ann);
    }

    private static void answer(Page phone, String word) {
        phone.locator("#word").fill(word);
        button(phone, "Send").click();
    }

    private static Locator button(Page page, String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name))
                .first();
    }
}
