package parlour.story.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import parlour.testing.Fuzzer;
import parlour.text.BadInputException;
import parlour.text.Resources;

class JournalFormatTest {
    private static final Story MARROW = Plays.story(Resources.text("stories/marrow-mystery.ink"));
    private static final Game GAME = Plays.play(Game.start(MARROW, -5), "Zoë \"Z\" \0", "sweet", "mixture", "mints");
    private static final String SAVE = JournalFormat.write(GAME.journal());

    @Test
    void whatIsWrittenIsReadBack() {
        assertThat(JournalFormat.read(SAVE, "it")).isEqualTo(GAME.journal());
    }

    @Test
    void aSaveCutShortAnywhereIsCalledDamaged() {
        for (int length = 0; length < SAVE.length(); length++) {
            String cut = SAVE.substring(0, length);
            assertThatThrownBy(() -> JournalFormat.read(cut, "it"))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageStartingWith("it is damaged");
        }
    }

    @Test
    void aNewerVersionIsNotCalledDamaged() {
        assertThatThrownBy(() -> JournalFormat.read("{\"parlourSave\": 2}", "it"))
                .hasMessageStartingWith("it was saved by a newer Parlour");
    }

    @Test
    @org.junit.jupiter.api.Tag("fuzz")
    void noMangledSaveBreaksPlay() {
        Fuzzer.of(List.of(SAVE))
                .withTokens(
                        "null", "[]", "{}", "-1", "2147483648", "\"twin\":2,\"twins\":2,", "\"input\":\"name\",", "[[[")
                .run(text -> Game.resume(MARROW, JournalFormat.read(text, "it"))
                        .game()
                        .undo());
    }

    @Test
    @org.junit.jupiter.api.Tag("fuzz")
    void noMangledPathBreaksPlay() {
        Fuzzer.of(List.of("3,3,1,r2", "start"))
                .withTokens(",", "r", "-", "1,", "r2147483648", "0")
                .run(text -> {
                    PlayPath path = PlayPath.parse(text);
                    assertThat(PlayPath.parse(path.toString())).isEqualTo(path);
                    path.play(MARROW, 1, soFar -> true);
                });
    }
}
