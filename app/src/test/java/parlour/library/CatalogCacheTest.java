package parlour.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import parlour.testing.Cli;

class CatalogCacheTest {
    private Cli cli;
    private Path list;
    private Path copy;
    private Path index;

    @BeforeEach
    void importALongList(@TempDir Path home) throws IOException {
        cli = new Cli(home);
        list = Files.writeString(
                home.resolve("long.csv"),
                IntStream.range(0, 5000)
                        .mapToObj(n -> "Game " + n + ",Tag" + n % 7 + ";Kind" + n % 3 + ",2-" + (2 + n % 5) + "," + n
                                + "," + ("word" + n + " ").repeat(40) + "\n")
                        .collect(Collectors.joining("", "Name,Tags,Players,Serial,About\n", "")));
        cli.run("games", "import", list);
        copy = cli.library().resolve("catalogs/long.jsonl");
        index = copy.resolveSibling(".long.jsonl.index");
    }

    @Test
    void theIndexAnswersAsTheListDoesUntilTheCopyChanges() throws IOException {
        assertThat(search()).isEqualTo(search("--catalog", list)).contains("Game 4999");
        FileTime saved = Files.getLastModifiedTime(copy);
        Files.writeString(copy, Files.readString(copy).replace("Game 4999", "Name 4999"));
        Files.setLastModifiedTime(copy, saved);
        assertThat(search()).contains("Game 4999");

        Files.setLastModifiedTime(copy, FileTime.fromMillis(saved.toMillis() + 5000));
        assertThat(search()).contains("Name 4999");
    }

    @Test
    void aDamagedIndexIsMadeAgain() throws IOException {
        String right = search();
        byte[] whole = Files.readAllBytes(index);
        byte[] flipped = whole.clone();
        flipped[whole.length / 3] ^= 1;
        for (byte[] damaged : new byte[][] {flipped, Arrays.copyOf(whole, whole.length / 2), {}}) {
            Files.write(index, damaged);
            assertThat(search()).isEqualTo(right);
            assertThat(index).hasBinaryContent(whole);
        }
    }

    @Test
    void aBulkyColumnIsLeftOutOfTheIndexButStillSearched() throws IOException {
        assertThat(Files.size(index)).isLessThan(Files.size(list) / 4);
        assertThat(cli.run("games", "find", "--where", "about~word4321", "--count")
                        .out())
                .isEqualTo("1\n");
    }

    @Test
    void aliasesApplyToAnIndexMadeBeforeThem() throws IOException {
        Files.writeString(copy.resolveSibling("aliases.txt"), "Both = Tag1, Kind1");
        assertThat(search()).isEqualTo(search("--catalog", list)).contains("Both");
    }

    private String search(Object... more) {
        Object[] search = {"games", "find", "tag1", "--players", 5, "--where", "serial>99", "--format", "json"};
        Object[] all = Arrays.copyOf(search, search.length + more.length);
        System.arraycopy(more, 0, all, search.length, more.length);
        return cli.run(all).out();
    }
}
