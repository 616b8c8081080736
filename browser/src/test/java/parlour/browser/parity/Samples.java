package parlour.browser.parity;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.function.ThrowingConsumer;
import parlour.testing.Needs;

/** The files that both targets are tried on. */
final class Samples {
    static final Path CASES = Needs.ROOT.resolve("engine/src/test/resources");
    static final Path BUNDLED = Needs.ROOT.resolve("engine/src/main/resources/parlour");

    private Samples() {}

    /** A test for each file. */
    static Stream<DynamicTest> each(List<Path> files, ThrowingConsumer<Path> test) {
        assertThat(files).isNotEmpty();
        return DynamicTest.stream(
                files.stream(), file -> Needs.ROOT.relativize(file).toString(), test);
    }

    /** The files in or under some folders whose names have an ending. */
    static List<Path> files(String ending, Path... folders) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path folder : folders) {
            try (Stream<Path> files = Files.walk(folder)) {
                files.filter(file ->
                                Files.isRegularFile(file) && file.toString().endsWith(ending))
                        .sorted()
                        .forEach(found::add);
            }
        }
        return found;
    }
}
