package parlour.games.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.games.Catalog;

class StoredFormatTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "list.csv  | `Name,Tags\n` | `Game %d,Puzzle\n` | ``",
                "list.json | ``             | `{\"name\": \"Game %d\", \"tags\": [\"Puzzle\"]}\n` | ``",
                "list.xml  | <games>        | <game><name>Game %d</name><genre>Puzzle</genre></game> | </games>"
            })
    void aFullDiskIsNotBlamedOnTheListBeingRead(String name, String start, String game, String end) {
        String list = IntStream.range(0, 5_000).mapToObj(game::formatted).collect(Collectors.joining("", start, end));
        Source source = Source.of(name, list.getBytes(UTF_8));
        OutputStream full = new OutputStream() {
            @Override
            public void write(int ignored) throws IOException {
                throw new IOException("No space left on device");
            }
        };

        assertThatThrownBy(() -> StoredWriter.write(full, games -> {
                    CatalogReader.stream(source, ReadOptions.DEFAULT, games);
                    return Catalog.of(List.of());
                }))
                .isInstanceOf(IOException.class)
                .hasMessage("No space left on device");
    }
}
