package parlour.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import parlour.story.files.StoryFiles;
import parlour.text.Json;
import parlour.text.Language;

class PlayerCallsTest {
    private static final String CAVE = """
            VAR gold = 0
            -> mouth
            == mouth
            A cave.
            + [Dig] -> deep
            + [Leave] Home. # ending: win Tea
              -> END
            == deep
            ~ gold++
            Dark.
            + [Share] {6 / (gold - 1)} each.
              -> END
            + [Back] -> mouth
            """;

    private final Face face = Face.whole(() -> 0);

    @Test
    void aGameCarriesOnAfterAnEditAndSaysWhereItStands() {
        open(CAVE, "saved", "");
        String saved = answer("1").get("state").get("saved").text();

        Json edited = open(CAVE.replace("gold++", "gold += 5"), "saved", saved);

        assertThat(edited.get("state").get("scene").text()).isEqualTo("deep");
        assertThat(edited.get("state").get("variables").get("gold").text()).isEqualTo("5");
        assertThat(open(CAVE.replace("[Dig]", "[Swim]"), "saved", saved)
                        .get("player")
                        .text())
                .contains("you have gone back 1 move,");
    }

    @Test
    void aPathIsReplayedUpToItsMistake() {
        Json failure = open(CAVE, "path", "1,1").get("state").get("failure");

        assertThat(failure.get("file").text()).isEqualTo("cave.ink");
        assertThat(failure.get("line").intValue()).isEqualTo(11);
    }

    @Test
    void aGameThatIsNotOpenGivesNothingSoThatItsPageCanOpenItAgain() {
        assertThat(answer("1").isNull()).isTrue();
    }

    @Test
    void aGameThatAnExportOfRelease11KeptStillOpens() throws IOException {
        String saved = Files.readString(Path.of("src/test/resources/released/1.1/exported-game.json"));

        assertThat(open(CAVE, "saved", saved).get("player").text()).contains("Endings found: 1 of 1");
        assertThat(answer(":undo").get("update").get("log").text()).contains("Dark.", "YOU WIN: Tea");
    }

    @Test
    void theEngineAssemblesAnExport() {
        Json reply = call(
                "player.export",
                Json.object("story", StoryFiles.of("cave.ink", CAVE).json(), "name", "cave"));

        assertThat(new String(reply.get("bytes").bytes(), StandardCharsets.UTF_8))
                .contains("<title>Cave</title>", "A cave.");
    }

    private Json open(String ink, String from, String value) {
        Object story = Json.object("files", List.of(Json.object("name", "cave.ink", "text", ink)), "media", Map.of());
        return call("player.open", Json.object("id", 1, "story", story, "seed", 7, "rehearsal", true, from, value));
    }

    private Json answer(String typed) {
        return call("player.answer", Json.object("id", 1, "answer", typed));
    }

    private Json call(String name, Object request) {
        return face.call(name, Json.of(request, Language.ENGLISH));
    }
}
