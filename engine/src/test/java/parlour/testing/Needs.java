package parlour.testing;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;

/** What some tests need from the machine. Where it is absent they skip with a reason, but in CI they fail. */
public final class Needs {
    /** The project's own folder. Tests run in the folder of their module. */
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    private Needs() {}

    /** Goes on only if something is present. */
    public static void that(boolean present, String what) {
        if (!present && "true".equals(System.getenv("CI"))) {
            fail("CI must provide " + what);
        }
        assumeTrue(present, "needs " + what);
    }

    /** The folder of real files that is kept outside the project. */
    public static Path corpus() {
        Path corpus = ROOT.resolve(System.getenv().getOrDefault("PARLOUR_CORPUS", "../shared/corpus"));
        that(Files.isDirectory(corpus), "the outside corpus (set PARLOUR_CORPUS)");
        return corpus.toAbsolutePath().normalize();
    }

    /** The folder of the inkjs package, with Node.js to run it. */
    public static Path inkjs() {
        program("node");
        Path inkjs = ROOT.resolve("node_modules/inkjs");
        that(Files.isDirectory(inkjs), "inkjs (run npm install)");
        return inkjs;
    }

    /** A program on the PATH, by any of its names. */
    public static Path program(String... names) {
        Optional<Path> found = Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name)))
                .filter(Files::isExecutable)
                .findFirst();
        that(found.isPresent(), names[0] + " on the PATH");
        return found.orElseThrow();
    }
}
