package parlour.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.fill.read.TemplateReader;

class FilledStoryJsonTest {
    @Test
    void aStorySharedByTheFirstReleaseStillOpens() throws IOException {
        String json = Files.readString(Path.of("src/test/resources/released/1.0/shared-story.json"));

        assertThat(FilledStoryJson.read(json))
                .isEqualTo(TemplateReader.readOne("title: Homework\n\nMy {animal1|plural} ate it.")
                        .fill(List.of("fox")));
    }

    @Test
    void aStoryFromALaterReleaseIsNotMisread() {
        assertThatThrownBy(() -> FilledStoryJson.read("{\"version\":2}")).hasMessageContaining("newer Parlour");
    }
}
