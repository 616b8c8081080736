package parlour.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import parlour.fill.FilledStory;
import parlour.fill.cloze.Cloze;
import parlour.fill.read.TemplateReader;
import parlour.room.ClozeRound;
import parlour.room.Player;
import parlour.text.Json;

/** Opens the samples of what fill-ins and clozes store. */
class FillSamplesTest {
    @Test
    void aClozeRoundOpensAndIsWrittenTheSame() throws IOException {
        String stored = sample("cloze-round.json");
        ClozeRound round = (ClozeRound) RoundFormat.read(Json.parse(stored));

        assertThat(round.attemptOf(new Player(1, "", "Ann")).latest()).containsExactly("otter", "bridge");
        assertThat(Json.write(RoundFormat.write(round))).isEqualTo(stored.strip());
    }

    @Test
    void templatesKeepTheirAnswersInTheirBlanks() throws IOException {
        assertThat(TemplateReader.readOne(sample("made-template.txt")).answers())
                .containsExactly("Priya", "slept");
        assertThat(Cloze.of(TemplateReader.readOne(sample("cloze.txt"))).bank()).containsExactly("joven", "río");
    }

    @Test
    void aSharedStoryKeepsItsLanguage() throws IOException {
        String stored = sample("shared-story.json");
        FilledStory story = FilledStoryJson.read(stored);

        assertThat(story.words().get(0).blank().prompt()).isEqualTo("sustantivo");
        assertThat(FilledStoryJson.write(story)).isEqualTo(stored.strip());
    }

    private static String sample(String name) throws IOException {
        return Files.readString(Path.of("src/test/resources/released/1.1", name));
    }
}
