package parlour.web.workshop;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import parlour.testing.Chromium;

/** What writers do with cards and fixes, from the starter story on. */
record CardJourneys(Writer writer) {
    private static final String AWKWARD = "*CRASH* #1 { -> // <b>";

    void writesAStory(Path photo) {
        Locator gate = card("gate");
        press(gate, "Add a choice");
        keys().type("Look under the mat\n");
        press(gate, "Open it: Look under the mat");
        keys().type(AWKWARD);
        Locator mat = card("look_under_the_mat");
        assertThat(mat.locator("textarea")).hasAttribute("spellcheck", "true");
        add(mat, "Remember something", "has the key");
        add(mat, "Count something", "coins");
        press(mat, "More");
        press(mat, "Ask the reader");
        assertThat(mat.locator("textarea").last()).hasValue("Hello, ⟦name⟧!");
        press(mat, "Picture");
        writer.find("#chosen-medium").setInputFiles(photo);
        writer.find("#description").fill("A mat");
        writer.press("Add it");
        assertThat(mat.getByAltText("A mat")).isVisible();
        press(mat, "Leave it to chance");
        writer.find("dialog[open]").getByLabel("Way 1").selectOption("gate");
        writer.find("dialog[open]").getByLabel("Way 2").selectOption("gate");
        Chromium.assertAccessible(writer.page());
        writer.press("OK");
        press(gate, "More for Choice 1");
        press(gate, "Only if…");
        gate.getByLabel("What to check").selectOption("has_the_key");
        gate.getByLabel("Name of this card").fill("The Old Gate!");
        keys().press("Enter");
        assertThat(mat.getByLabel("Way 1")).hasValue("the_old_gate");
        Chromium.assertAccessible(writer.page());

        deletesACardAndBringsItBack();
        writer.saved().reload();
        assertThat(mat.locator("textarea").first()).hasValue(AWKWARD);
        writer.tab("Play");
        assertThat(writer.find("#stage button.option")).hasCount(2);
        writer.choose("Look under the mat");
        assertThat(writer.find("#stage")).containsText(AWKWARD);
        writer.find("#stage input:visible").fill("Ann");
        keys().press("Enter");
        assertThat(writer.find("#stage")).containsText("Hello, Ann!");
        assertThat(writer.find("#variables").getByText("has the key: yes")).isVisible();
        writer.choose("Push it open");
        assertThat(writer.find("#stage")).containsText("The Secret Garden");
    }

    private void deletesACardAndBringsItBack() {
        press(card("nettles"), "More for this card");
        press(card("nettles"), "Delete this card");
        assertThat(writer.find("dialog[open] li")).hasText("The Old Gate!");
        writer.press("Delete this card");
        assertThat(card("the_old_gate").locator(".card-choice")).hasCount(2);
        writer.press("Bring it back");
        assertThat(card("the_old_gate").locator(".card-choice")).hasCount(3);
    }

    void mendsSlips() {
        writer.write("=== haunted school ===\nBoo.\n");
        assertThat(writer.find("#marks li")).hasCount(1);
        writer.press("Fix: Call it haunted_school");
        // By keyboard, since a second click so soon on the same spot would be half of a double click.
        writer.find("#marks").getByText("Fix: Start at Haunted school").press("Enter");
        writer.sees("-> haunted_school\n\n=== haunted_school ===\nBoo.\n");
        keys().press("ControlOrMeta+End");
        keys().type("+ [Again] -> ha");
        assertThat(writer.find(".ace_autocomplete")).containsText("haunted_school");
        keys().press("Enter");
        writer.sees("-> haunted_school\n\n=== haunted_school ===\nBoo.\n+ [Again] -> haunted_school");

        writer.tab("Cards");
        Locator school = card("haunted_school");
        assertThat(school.getByLabel("goes to")).hasValue("haunted_school");
        press(school, "More for Choice 1");
        press(school, "Remove");
        school.locator("textarea").first().fill("Boo.\n1. Go in\n2. Run away");
        press(school, "Make them choices");
        assertThat(card("go_in").locator(".card-problems")).containsText("still empty");
        assertThat(writer.find("#verdict")).hasText("Not finished yet: 2 things to do.");
        Locator words = card("go_in").locator("textarea");
        words.fill("Dark!");
        words.selectText();
        press(card("go_in"), "More");
        press(card("go_in"), "Bold");
        assertThat(words).hasValue("⟨b⟩Dark!⟨/b⟩");
        card("run_away").locator("textarea").fill("Safe.");
        assertThat(card("run_away").locator(".card-problems")).containsText("just stops");
        assertThat(writer.find("#verdict")).hasText("Not finished yet: 2 things to do.");
        assertThat(writer.find("#outline .flag")).hasText(new String[] {"Just stops", "Just stops"});
        assertThat(writer.find("#endings li")).hasCount(0);
        writer.tab("Play").find("#stage").getByText("Run away").click();
        assertThat(writer.find("#stage .refusal")).containsText("just stops here");
        assertThat(writer.tab("Ink").find("#verdict")).containsText("no problems");
        assertThat(writer.find("#outline .flag")).hasCount(0);
        assertThat(writer.find("#endings li")).hasCount(2);
        assertThat(writer.tab("Play").find("#stage .ending")).hasText("THE END");
        writer.tab("Cards");
        press(card("run_away"), "Make it an ending");
        assertThat(writer.find("#verdict")).hasText("Not finished yet: 1 thing to do.");
        press(card("go_in"), "This is an ending");
        assertThat(writer.find("#verdict")).containsText("no problems");
        Chromium.assertAccessible(writer.page());

        writer.write("-> hall\n=== hall ===\n{~One|Two}\n-> END\n\n=== yard ===\nOut.\n-> END\n")
                .tab("Cards");
        card("hall").getByLabel("The ink of this card").fill("=== hall ===\nOne.\n-> yard");
        keys().press("Tab");
        assertThat(card("hall").getByLabel("Then go to")).hasValue("yard");
        writer.sees("-> hall\n=== hall ===\nOne.\n-> yard\n\n=== yard ===\nOut.\n-> END\n");
    }

    private void add(Locator card, String step, String name) {
        press(card, "More");
        press(card, step);
        keys().type(name + "\n");
        assertThat(writer.find("dialog[open]")).hasCount(0);
    }

    private Locator card(String knot) {
        return writer.find(".scene-card[data-scene=" + knot + "]");
    }

    private static void press(Locator card, String name) {
        card.getByRole(
                        AriaRole.BUTTON,
                        new Locator.GetByRoleOptions().setName(name).setExact(true))
                .click();
    }

    private Keyboard keys() {
        return writer.page().keyboard();
    }
}
