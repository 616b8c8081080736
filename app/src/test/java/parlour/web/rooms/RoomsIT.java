package parlour.web.rooms;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static parlour.testing.Chromium.assertAccessible;

import com.google.gson.JsonObject;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.BoundingBox;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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

            keepOrder();
            gatherWords(server);
            reveal();
            vote();
            handIn();
            typeThroughARejection();
            finish(server);
        }
    }

    private void openRoom(Packaged server) {
        controls.navigate(server.hostLink());
        assertThat(controls).not().hasURL(Pattern.compile("key"));
        controls.navigate(server.url("/rooms"));
        assertAccessible(controls);
        press("Open a room");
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
        press("Deal the blanks");
        ben.locator("#word").fill("wal");
        ben.reload();
        assertThat(ben.locator("#word")).hasValue("wal");
        String cleosRoom = cleo.url();
        cleo.navigate("about:blank");
        checkAccessibility();

        answer(ann, "sh1t");
        assertThat(ann.getByRole(AriaRole.ALERT)).hasText("Please choose another word.");
        answer(ann, "socks");
        press("Reject socks");
        assertThat(ann.getByText("would like a different word")).isVisible();
        answer(ann, "teapot");
        assertThat(projector.locator(".screen-names li")).hasText(new String[] {"Ben", "Cleo"});

        server.kill();
        assertThat(ben.getByText("cannot be reached")).isVisible();
        server.start();
        assertThat(ben.getByText("cannot be reached")).isHidden();
        ben.locator("#word").press("End");
        ben.keyboard().type("rus\n");
        assertThat(controls.locator("#words")).containsText("walrus");

        cleo.navigate(cleosRoom);
        assertThat(cleo.locator(".phone-badge")).containsText("Cleo");
        answer(cleo, "squishy");
        assertThat(projector.locator("h1")).hasText("All the words are in!");
        assertThat(projector.locator("body")).not().containsText("teapot");
    }

    private void reveal() {
        press("Approve and reveal");
        Locator sheet = projector.locator(".screen-reveal");
        assertThat(sheet).containsText("for lunch.");
        assertThat(sheet).not().containsText("sat on it");
        press("Next line");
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
        press("Start the story");
        button(ann, "Go left").click();
        button(ben, "Go right").click();
        assertThat(projector.locator(".room-votes")).hasText(new String[] {"1 vote", "1 vote"});
        press("60 s");
        assertThat(projector.getByRole(AriaRole.TIMER)).hasText(Pattern.compile("^[1-6]\\d$"));
        press("Off");
        checkAccessibility();

        press("Close the vote");
        assertThat(projector.locator("h2")).hasText("It’s a tie!");
        press("Choose 2");
        assertThat(cleo.locator("h1")).containsText("GAME OVER");
        assertThat(controls.locator("#ended")).isVisible();
        press("Undo");

        cleo.reload();
        button(cleo, "Go left").click();
        assertThat(controls.getByText("1 of 3 have voted")).isVisible();
        press("Close the vote");
        controls.locator("#text").fill("Biscuit");
        press("Answer");
        assertThat(projector.getByText("Biscuit wags.")).isVisible();
        button(ann, "Walk home").click();
        assertThat(controls.getByText("1 of 3 have voted")).isVisible();
        press("Close the vote");
        assertThat(projector.locator("h2")).containsText("YOU WIN");
    }

    private void handIn() {
        assertThat(controls.locator("#ended")).isVisible();
        press("End this game");
        cleo.getByText("write a story").click();
        button(cleo, "Hand in").click();
        assertThat(cleo.getByText("You handed in")).isVisible();
        controls.locator("#hand-ins a").click();
        assertThat(controls.getByText("A story by Cleo")).isVisible();
        assertAccessible(controls);
        press("Play it with the room");
        assertThat(projector.locator("#story-title")).isVisible();
    }

    private void typeThroughARejection() {
        controls.onDialog(Dialog::accept);
        press("End this game");
        controls.locator("#pick-template").selectOption("homework");
        press("Deal the blanks");
        answer(ann, "socks");
        assertThat(ann.getByText("Word 2 of")).isVisible();
        ann.locator("#word").fill("half a wo");

        press("Reject socks");
        assertThat(ann.getByText("would like a different word")).isVisible();
        assertThat(ann.locator("#word")).isEmpty();
        answer(ann, "teapot");

        assertThat(ann.locator("#word")).hasValue("half a wo");
    }

    private void finish(Packaged server) {
        press("Remove Ben");
        assertThat(ben.locator("h1")).hasText("Thank you for playing");

        ann.evaluate("localStorage.setItem('draft', 'my secret story')");
        Page maker = ann.context().newPage();
        maker.navigate(server.url("/fill/make"));
        maker.getByLabel("Your template").fill("My secret NOUN");
        press("Close the room");
        assertThat(ann.locator("h1")).hasText("Thank you for playing");
        ann.onDialog(Dialog::accept);
        button(ann, "I’m finished").click();
        assertThat(ann.getByText("ready for the next person")).isVisible();
        ann.waitForCondition(() -> ann.evaluate("localStorage.length").equals(0));
        assertThat(maker).hasURL(server.url("/"));
    }

    /** By keyboard, since a test's next click on the same spot could come soon enough to be half of a double click. */
    private void press(String name) {
        Locator button = button(controls, name);
        assertThat(button).isEnabled();
        button.press("Enter");
    }

    /** Clicks twice on one spot, and lets the controls change in between as they do under a slow hand. */
    private void doubleClick(String name, Runnable awaitChange) {
        button(controls, name).scrollIntoViewIfNeeded();
        BoundingBox box = button(controls, name).boundingBox();
        // The clicks carry their own times, so the test does not depend on how soon the change comes.
        CDPSession input = controls.context().newCDPSession(controls);
        double now = System.currentTimeMillis() / 1000.0;
        for (double time : new double[] {now, now + 0.15}) {
            for (String type : List.of("mousePressed", "mouseReleased")) {
                JsonObject event = new JsonObject();
                event.addProperty("type", type);
                event.addProperty("button", "left");
                event.addProperty("clickCount", 1);
                event.addProperty("x", box.x + box.width / 2);
                event.addProperty("y", box.y + box.height / 2);
                event.addProperty("timestamp", time);
                input.send("Input.dispatchMouseEvent", event);
            }
            awaitChange.run();
        }
        controls.reload();
        awaitChange.run();
    }

    private void keepOrder() {
        doubleClick(
                "Lock the room",
                () -> assertThat(button(controls, "Unlock the room")).isVisible());
        assertThat(projector.locator("h1")).hasText("The room is locked");
        doubleClick(
                "Remove Ann", () -> assertThat(controls.locator("#players li")).hasCount(2));
        assertThat(ann.locator("h1")).hasText("Thank you for playing");
        press("Put back Ann");
        assertThat(ann.locator("h1")).hasText("You’re in!");
        press("Unlock the room");

        controls.locator("#player-2 summary").press("Enter");
        press("Hide Ben");
        assertThat(projector.locator(".screen-names")).not().containsText("Ben");
        assertThat(controls.locator("#player-2")).not().containsText("Ben");
        controls.locator("#player-2 summary").press("Enter");
        controls.locator("#player-2").getByPlaceholder("New nickname").fill("Ben");
        controls.keyboard().press("Enter");
        assertThat(ben.locator(".phone-badge")).containsText("Ben");
    }

    private void checkAccessibility() {
        assertAccessible(controls);
        assertAccessible(projector);
        assertAccessible(ann);
    }

    private static void answer(Page phone, String word) {
        phone.locator("#word").fill(word);
        phone.locator("#word").press("Enter");
    }

    private static Locator button(Page page, String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name))
                .first();
    }
}
