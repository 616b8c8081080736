package parlour.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TextFilesTest {
    private static final String TEXT = "Pokémon “Snap” – €5\nsecond line\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "UTF-8, false",
        "UTF-8, true",
        "UTF-16LE, true",
        "UTF-16BE, true",
        "UTF-16LE, false",
        "UTF-16BE, false",
        "windows-1252, false"
    })
    void everyUsualWayOfSavingGivesTheSameText(String charset, boolean marked) throws IOException {
        for (String lineEnd : new String[] {"\n", "\r\n", "\r"}) {
            byte[] bytes = ((marked ? "\uFEFF" : "") + TEXT.replace("\n", lineEnd)).getBytes(charset);
            assertThat(Decoding.plainText(bytes, "a.txt")).isEqualTo(TEXT);
        }
    }

    @Test
    void aWindowsCharacterPastedIntoUtf8SpoilsNothingElse() {
        byte[] bytes = "é ?".getBytes(UTF_8);
        bytes[bytes.length - 1] = (byte) 0x92;
        assertThat(Decoding.decode(bytes)).isEqualTo("é ’");
    }

    @Test
    void aDocumentIsNotMistakenForText() {
        assertThatThrownBy(() -> Decoding.plainText("%PDF-1.7".getBytes(UTF_8), "a.pdf"))
                .hasMessageStartingWith("a.pdf is not a plain text file");
    }

    @Test
    void theLimitItselfIsAllowedAndOneByteMoreIsNot() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "x".repeat(1024));
        assertThat(TextFiles.read(file, 1024)).hasSize(1024);
        Files.writeString(file, "x".repeat(1025));
        assertThatThrownBy(() -> TextFiles.read(file, 1024))
                .isInstanceOf(TooLargeException.class)
                .hasMessageEndingWith("a.txt is larger than the limit of 1 KB.");
    }

    @Test
    void aFailedWriteLeavesTheOldFileAndNoLitter() throws IOException {
        Path file = Files.writeString(folder.resolve("a.txt"), "old");
        assertThatThrownBy(() -> TextFiles.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .hasMessageEndingWith("a.txt: No space left on device.");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("a.txt");
    }
}
