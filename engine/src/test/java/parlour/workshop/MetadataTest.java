package parlour.workshop;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.story.files.MediaTypes;

/** Each sample has the word SECRET wherever its format has room for a note. */
class MetadataTest {
    private static final Path SAMPLES = Path.of("src/test/resources/workshop/tagged");

    static List<Path> samples() throws IOException {
        try (Stream<Path> files = Files.list(SAMPLES)) {
            return files.sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("samples")
    void nothingIsLeftAndACleanFileIsLeftAlone(Path sample) throws IOException {
        byte[] tagged = Files.readAllBytes(sample);
        byte[] clean = Metadata.removeFrom(tagged);

        assertThat(new String(tagged, ISO_8859_1)).contains("SECRET");
        assertThat(new String(clean, ISO_8859_1)).doesNotContain("SECRET");
        assertThat(MediaTypes.sniff(clean)).isEqualTo(MediaTypes.ofName(sample.toString()));
        assertThat(Metadata.removeFrom(clean)).isEqualTo(clean);
    }

    @ParameterizedTest
    @ValueSource(strings = {"photo.jpg", "drawing.png", "moving.gif"})
    void aPictureKeepsItsPixels(String name) throws IOException {
        byte[] tagged = Files.readAllBytes(SAMPLES.resolve(name));
        assertThat(pixels(Metadata.removeFrom(tagged))).isEqualTo(pixels(tagged));
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aDamagedFileNeverFailsOrGrows(Path sample) throws IOException {
        byte[] whole = Files.readAllBytes(sample);
        Random random = new Random(1);
        for (int round = 0; round < 300; round++) {
            byte[] damaged = Arrays.copyOf(whole, 1 + random.nextInt(whole.length));
            for (int slip = 0; slip < round % 5; slip++) {
                damaged[random.nextInt(Math.min(damaged.length, 300))] = (byte) random.nextInt(256);
            }
            assertThat(Metadata.removeFrom(damaged)).hasSizeLessThanOrEqualTo(damaged.length + 1);
        }
    }

    private static int[] pixels(byte[] picture) throws IOException {
        var image = ImageIO.read(new ByteArrayInputStream(picture));
        return image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
    }
}
