package parlour.offline;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.story.files.MediaFile;
import parlour.story.files.Publication;
import parlour.story.files.StoryFiles;
import parlour.testing.Chromium;
import parlour.text.Resources;

class StoryExportIT {
    private static final String STORM = """
            # title: The Storm
            # language: es
            # theme: dark
            VAR name = ""
            La Sra. Paz mira. ¡Qué <u>alta</u> es! # IMAGE: ART/tall%20tower.svg # alt: una torre # AUDIOLOOP: tone.wav
            * [Llamar]
            * [Volar # UNCLICKABLE]
            - <h1>Dong</h1> # AUDIO: tone.wav # BACKGROUND: art/tall tower.svg # input: name
            Hola, {name}. # LINK: https:\\/\\/example.org/
            * [Entrar] Fin. # ending: win Dentro {name}
              -> END
            """;
    private static final String TOWER = "<svg xmlns='http://www.w3.org/2000/svg' width='400' height='3000'/>";

    private static Chromium chromium;
    private static Path folder;
    private static StoryFiles storm;
    private static String address;

    @BeforeAll
    static void export(@TempDir Path temporary) throws IOException {
        var wav = new ByteArrayOutputStream();
        var silence = new AudioInputStream(
                new ByteArrayInputStream(new byte[16_000]), new AudioFormat(8000, 16, 1, true, false), 8000);
        AudioSystem.write(silence, AudioFileFormat.Type.WAVE, wav);
        folder = temporary;
        storm = StoryFiles.of("storm.ink", STORM)
                .withMedia(List.of(
                        MediaFile.of("art/tall tower.svg", TOWER.getBytes(UTF_8)),
                        MediaFile.of("tone.wav", wav.toByteArray())));
        address = write("storm.html", StoryExport.of(storm, "storm"));
        chromium = new Chromium();
    }

    @AfterAll
    static void close() {
        if (chromium != null) {
            chromium.close();
        }
    }

    @Test
    void aStoryPlaysFromAFileWithItsPicturesAndSoundAndCarriesOnInANewerExport() throws IOException {
        List<String> fetched = new ArrayList<>();
        Page page = open(address);
        page.onRequest(request -> fetched.add(request.url()));
        assertThat(page.getByAltText("una torre")).hasJSProperty("naturalWidth", 400);
        assertThat(button(page, "Llamar")).isInViewport();
        assertThat(button(page, "Volar")).isDisabled();

        page.keyboard().press("1");
        page.waitForCondition(() -> page.evaluate("played.includes('loop') && played.includes('once')")
                .equals(true));
        button(page, "Mute").click();
        assertThat(page.evaluate("loop.paused")).isEqualTo(true);
        page.getByLabel("Your answer").fill("<b>Ana &amp;");
        page.keyboard().press("Enter");
        assertThat(page.locator(".log")).containsText("Hola, <b>Ana &amp;.");
        assertThat(page.locator(".backdrop img")).hasJSProperty("naturalWidth", 400);
        assertThat(page.getByText("Yes, go to example.org")).isHidden();
        page.getByText("A link to example.org").click();
        assertThat(page.getByText("Yes, go to example.org")).isVisible();
        Chromium.assertAccessible(page);
        button(page, "Entrar").click();
        button(page, "Start again").click();
        assertThat(page.locator(".log")).not().containsText("Hola");

        page.navigate(write(
                "newer.html", StoryExport.of(storm.withText("storm.ink", STORM.replace("mira", "ve")), "storm")));
        assertThat(page.locator(".endings")).containsText("Endings found: 1 of 1");
        button(page, "Undo").click();

        assertThat(page.locator(".log")).containsText("Paz ve");
        assertThat(page.locator(".log")).containsText("YOU WIN");
        assertThat(fetched).noneMatch(url -> url.startsWith("http"));
    }

    @Test
    void itPlaysWhereStorageIsRefusedAndKeepsADamagedSave() {
        Page page = open(address);
        button(page, "Llamar").click();
        assertThat(page.locator(".log")).containsText("Dong");
        page.evaluate("localStorage.setItem(localStorage.key(0), '{oops')");
        page.reload();
        assertThat(page.locator(".game-notice")).containsText("damaged");
        assertThat(page.evaluate("Object.keys(localStorage).filter((key) => key.endsWith('kept')).length"))
                .isEqualTo(1);

        page.addInitScript("Object.defineProperty(window, 'localStorage', { get() { throw new Error('no'); } })");
        page.reload();
        button(page, "Llamar").click();

        assertThat(page.locator(".log")).containsText("Dong");
        assertThat(page.getByText("lasts only while it is open")).isVisible();
    }

    @Test
    void readingAloudPicksAVoiceOnTheDeviceAndGoesSentenceBySentenceToTheChoices() {
        Page page = open(address);
        List<String> asked = new ArrayList<>();
        page.onDialog(question -> {
            asked.add(question.message());
            question.dismiss();
        });
        page.evaluate("voices.push({ name: 'Ann', lang: 'en-GB', localService: true })");
        button(page, "Read aloud").click();
        assertThat(page.getByRole(AriaRole.ALERT)).containsText("no voice that reads Spanish");
        page.evaluate("voices.push({ name: 'Nube', lang: 'es-ES', localService: false, default: true })");
        button(page, "Read aloud").click();
        assertThat(button(page, "Read aloud")).hasAttribute("aria-pressed", "false");
        assertThat(asked).singleElement().asString().contains("over the internet");

        page.evaluate("voices.push({ name: 'Paz', lang: 'es_MX', localService: true })");
        button(page, "Read aloud").click();
        for (int said = 1; said <= 5; said++) {
            int count = said;
            page.waitForCondition(() -> page.evaluate("spoken.length").equals(count));
            assertThat(page.locator(".being-read > *").first()).isVisible();
            page.evaluate("endSentence()");
        }
        button(page, "Llamar").click();
        page.waitForCondition(() -> page.evaluate("spoken.length").equals(6));

        assertThat(page.evaluate("spoken"))
                .isEqualTo(List.of(
                        "Paz: Picture: una torre",
                        "Paz: La Sra. Paz mira.",
                        "Paz: ¡Qué alta es!",
                        "Paz: 1: Llamar",
                        "Paz: 2: Volar",
                        "Paz: Dong"));
    }

    @Test
    void anAnthologyKeepsEachStorysGameApartThoughTheyHaveOneName() throws IOException {
        List<Publication> stories = List.of(
                new Publication(StoryFiles.of("a.ink", "Cats.\n* [On] Purr.\n- -> END"), "story", "Maya"),
                new Publication(StoryFiles.of("a.ink", "Dogs.\n* [On] Woof.\n- -> END"), "story", "Maya"));
        Page page = open(write("class.html", StoryExport.anthology("Our class", stories)));
        assertThat(page.getByText("by Maya")).hasCount(2);
        Chromium.assertAccessible(page);

        page.getByText("Play").last().click();
        page.locator("button.option").click();
        assertThat(page.locator(".log")).containsText("Woof.");
        page.goBack();
        assertThat(page.getByText("Carry on")).hasCount(1);
        page.getByText("Play").first().click();

        assertThat(page.locator(".log")).hasText("Cats.");
    }

    private static String write(String name, StoryExport export) throws IOException {
        return Files.write(folder.resolve(name), export.html().bytes()).toUri().toString();
    }

    private static Page open(String file) {
        Page page = chromium.phone();
        page.addInitScript(Resources.text("offline/voices.js"));
        page.navigate(file);
        return page;
    }

    private static Locator button(Page page, String name) {
        return page.getByRole(AriaRole.BUTTON, new Page.GetByRoleOptions().setName(name));
    }
}
