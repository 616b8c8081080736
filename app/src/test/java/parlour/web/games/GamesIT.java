package parlour.web.games;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Chromium;
import parlour.testing.Packaged;

class GamesIT {
    @Test
    void aGuestFindsAGameAndTheHostAddsAList(@TempDir Path home) {
        try (Packaged parlour = Packaged.serve(home);
                Chromium chromium = new Chromium()) {
            Page phone = chromium.phone();
            phone.navigate(parlour.url("/games"));
            narrowWithChips(phone);
            Chromium.assertAccessible(phone);
            phone.goBack();
            assertThat(phone.locator("#outcome")).hasText("19 games match");

            phone.locator("#q").fill("casual funny hor");
            assertThat(phone.locator("#known-tags option")).hasAttribute("value", "casual funny Horror");
            phone.locator("#q").pressSequentially("ror\n");
            assertThat(phone.locator("#outcome")).hasText("2 games match");
            assertThat(phone.locator("#q")).isFocused();
            link(phone, "Pick for me").click();
            assertThat(phone.locator("#outcome")).hasText("Tonight, play…");
            link(phone, "More like this").click();
            assertThat(phone.locator(".games > li").first()).containsText("Shares Horror");

            Page plain = chromium.withoutScripts();
            plain.navigate(parlour.url("/games"));
            narrowWithChips(plain);

            addAList(chromium.phone(), parlour);
            phone.navigate(parlour.url("/games"));
            phone.getByText("More ways to search").click();
            phone.getByLabel("Column").selectOption("Price");
            phone.getByLabel("Comparison").selectOption(">");
            phone.getByLabel("Value").fill("9");
            phone.getByText("Apply").click();
            assertThat(phone.locator(".games h3")).hasText(new String[] {"Pokémon Snap", "Stardew Valley"});
            Chromium.assertAccessible(phone);
        }
    }

    private static void narrowWithChips(Page page) {
        link(page, "Action 19").click();
        assertThat(page.locator("#outcome")).hasText("19 games match");
        link(page, "Not Arcade").click();
        assertThat(page.locator("#outcome")).hasText("9 games match");
        assertThat(page.locator("#q")).hasValue("Action, -Arcade");
    }

    private static void addAList(Page host, Packaged parlour) {
        host.navigate(parlour.hostLink());
        host.navigate(parlour.url("/games/catalogs"));
        host.locator("#file").evaluate("input => input.dataset.limit = '10'");
        host.locator("#file").setInputFiles(Path.of("src/test/resources/games/lists/ticks.csv"));
        assertThat(host.locator("#file:invalid")).hasCount(1);
        host.reload();
        host.getByLabel("Your list of games").setInputFiles(Path.of("src/test/resources/games/lists/commas.csv"));
        host.getByText("Preview").click();
        host.getByText("Choose the columns yourself").click();
        assertThat(host.getByLabel("Genres", new Page.GetByLabelOptions().setExact(true)))
                .isChecked();
        Chromium.assertAccessible(host);
        host.getByText("Add to the library").click();
        host.getByText("Show to guests").click();
        assertThat(host.getByText("Shown to guests")).isVisible();
        Chromium.assertAccessible(host);
    }

    private static Locator link(Page page, String name) {
        return page.getByRole(AriaRole.LINK, new Page.GetByRoleOptions().setName(name));
    }
}
