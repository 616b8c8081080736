package parlour.offline;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import parlour.story.files.MediaFile;
import parlour.story.files.StoryFiles;
import parlour.text.Zip;

class StoryExportTest {
    @Test
    void aPictureGoesIntoThePageWithoutEverBeingHeldWhole() throws IOException {
        byte[] picture = new byte[3_000_001];
        new Random(1).nextBytes(picture);
        MediaFile file = new MediaFile(
                "a.png", picture.length, () -> fail("read whole"), () -> new ByteArrayInputStream(picture));
        StoryFiles story = StoryFiles.of("a.ink", "Hi. # IMAGE: a.png\n-> END").withMedia(List.of(file));
        var zip = new ByteArrayOutputStream() {
            @Override
            public synchronized void write(byte[] bytes, int offset, int length) {
                assertThat(length).isLessThan(picture.length);
                super.write(bytes, offset, length);
            }
        };

        StoryExport.of(story, "a").zip().writeTo(zip);

        String page = new String(Zip.read("a.zip", zip.toByteArray()).get(0).unpack(), UTF_8);
        assertThat(page.contains('"' + Base64.getEncoder().encodeToString(picture) + '"'))
                .isTrue();
    }
}
