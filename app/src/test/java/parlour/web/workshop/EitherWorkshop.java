package parlour.web.workshop;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.microsoft.playwright.Page;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Collectors;
import javax.imageio.ImageIO;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Chromium;
import parlour.testing.Needs;
import parlour.text.Zip;

/** What holds of the workshop whether it is served or is in the one file. */
public abstract class EitherWorkshop {
    protected static final String CAVE = """
            # title: The Cave
            VAR torch = false
            -> mouth
            === mouth ===
            A cave yawns.
            * [Go in]
              ~ torch = true
              -> tunnel
            * [Go home] -> END
            === tunnel ===
            It is very dark.""";
    protected static final Path TAGGED = Needs.ROOT.resolve("engine/src/test/resources/workshop/tagged");

    protected static Chromium chromium;
    protected Writer writer = new Writer(chromium.desktop());

    /** The address of the workshop. */
    protected abstract String address();

    @BeforeAll
    static void startBrowser() {
        chromium = new Chromium();
    }

    @AfterEach
    void leave() {
        writer.page().context().close();
    }

    @AfterAll
    static void stopBrowser() {
        if (chromium != null) {
            chromium.close();
        }
    }

    @Test
    void aChildWritesAStoryOnCardsWithoutSeeingInk(@TempDir Path folder) throws IOException {
        new CardJourneys(writer.visit(address())).writesAStory(Files.write(folder.resolve("a.jpg"), sidewaysPhoto()));
    }

    @Test
    void slipsAreMendedInOnePressAndScenesComplete() {
        new CardJourneys(writer.visit(address())).mendsSlips();
    }

    @Test
    void aPhotoAndASoundAreTidiedAndTravelWithTheirStory(@TempDir Path folder) throws IOException {
        writer.visit(address()).write("# title: Flag\nLook.");
        writer.press("Add a picture")
                .find("#chosen-medium")
                .setInputFiles(Files.writeString(folder.resolve("a.png"), "No."));
        assertThat(writer.find("#adding [role=alert]")).containsText("a.png is not a picture");
        writer.find("#chosen-medium").setInputFiles(Files.write(folder.resolve("IMG_1.JPG"), sidewaysPhoto()));
        writer.find("#description").fill("My flag #1");
        Chromium.assertAccessible(writer.page());
        writer.press("Add it");
        assertThat(writer.find("#editor")).containsText("my-flag-1.jpg");
        writer.open(TAGGED.resolve("beep.mp3")).find("#description").fill("A beep");
        writer.press("Add it");
        assertThat(writer.find("#editor")).containsText("# AUDIO: a-beep.mp3");

        writer.reload().tab("Play");
        assertShowsFlag(writer.page());
        Path zip = writer.download("story", folder);
        Map<String, byte[]> files = Zip.read("flag.zip", Files.readAllBytes(zip)).stream()
                .collect(Collectors.toMap(Zip.Packed::name, Zip.Packed::unpack));
        Assertions.assertThat(files).containsOnlyKeys("story.ink", "my-flag-1.jpg", "a-beep.mp3");
        Assertions.assertThat(Files.readString(zip, ISO_8859_1)).doesNotContain("SECRET", "Exif");
        BufferedImage upright = ImageIO.read(new ByteArrayInputStream(files.get("my-flag-1.jpg")));
        Assertions.assertThat(new int[] {upright.getWidth(), upright.getHeight()})
                .containsExactly(700, 1400);
        Assertions.assertThat(new Color(upright.getRGB(350, 100)).getBlue()).isGreaterThan(200);

        Page played = writer.page().context().newPage();
        played.navigate(writer.download("page", folder).toUri().toString());
        assertShowsFlag(played);
        played.close();

        writer.tab("Pictures").press("Remove my-flag-1.jpg");
        assertThat(writer.find("#marks")).containsText("my-flag-1.jpg");
        Chromium.assertAccessible(writer.page());
        writer.open(zip);
        assertThat(writer.find("#gallery li")).hasCount(2);
        Assertions.assertThat(writer.download("story", Files.createDirectory(folder.resolve("again"))))
                .hasSameBinaryContentAs(zip);
    }

    @Test
    void versionsFilesAndStoriesCanAllBeBroughtBack() {
        writer.visit(address())
                .write(CAVE)
                .saved()
                .press("Add a file")
                .find("#file-name")
                .fill("lake");
        writer.press("OK")
                .sees("")
                .write("// Old lake")
                .press("Rename or remove")
                .press("Remove this file")
                .sees(CAVE);
        writer.press("Add a file").find("#file-name").fill("lake");
        writer.press("OK").sees("").write("// New lake").reload();
        writer.press("History").press("Put it back: lake.ink");
        assertThat(writer.find("#files button")).hasText(new String[] {"story.ink", "lake.ink", "lake-2.ink"});
        writer.tab("Ink").press("lake-2.ink").sees("// Old lake").press("Undo");
        assertThat(writer.find("#files button")).hasCount(2);

        String whole = writer.ink();
        writer.write("# title: Oops").reload().press("History");
        assertThat(writer.find("#history mark").last()).hasText("It is very dark.");
        Chromium.assertAccessible(writer.page());
        writer.press("Bring this version back").sees(whole);

        writer.press("My stories").press("Delete: The Cave");
        assertThat(writer.find("#story-title")).hasText("My Story");
        writer.reload().press("My stories").find("#deleted summary").click();
        Chromium.assertAccessible(writer.page());
        writer.press("Bring it back: The Cave");
        assertThat(writer.find("#kept li")).containsText("A cave yawns.");
        writer.press("The Cave").sees(whole);
    }

    protected static void assertShowsFlag(Page page) {
        assertThat(page.locator("img[alt$='My flag #1']:visible").last()).hasJSProperty("naturalWidth", 700);
    }

    /** A camera's photo that is stored on its side, with its blue top to the left, and with a note in it. */
    private static byte[] sidewaysPhoto() throws IOException {
        BufferedImage photo = new BufferedImage(3000, 1500, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < photo.getHeight(); y++) {
            for (int x = 0; x < photo.getWidth(); x++) {
                photo.setRGB(x, y, x < 1500 ? 0x0000FF : 0xFF0000);
            }
        }
        ByteArrayOutputStream plain = new ByteArrayOutputStream();
        ImageIO.write(photo, "jpg", plain);
        byte[] exif = "Exif\0\0MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0\6\0\0\0\0\0\0SECRET".getBytes(ISO_8859_1);
        return ByteBuffer.allocate(plain.size() + 4 + exif.length)
                .putInt(0xFFD8FFE1)
                .putShort((short) (2 + exif.length))
                .put(exif)
                .put(plain.toByteArray(), 2, plain.size() - 2)
                .array();
    }
}
