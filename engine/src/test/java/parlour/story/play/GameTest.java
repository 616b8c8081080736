package parlour.story.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import parlour.text.Resources;

class GameTest {
    private static final Story DICE = Plays.story("- (top) {RANDOM(1, 1000000)}\n+ [Again] -> top");

    @ParameterizedTest
    @ValueSource(strings = {"grannys-garden", "gull-rock", "marrow-mystery"})
    void reloadingAndUndoingAgreeWithPlayAtEveryMove(String name) {
        Story story = Plays.story(Resources.text("stories/" + name + ".ink"));
        Random random = new Random(1);
        Game game = Game.start(story, 1);
        for (int i = 0; i < 300; i++) {
            Prompt prompt = game.current().prompt();
            assertThat(prompt).isNotInstanceOf(Prompt.Failed.class);
            if (prompt.isOver()) {
                game = game.restart();
                continue;
            }
            Game next = prompt instanceof Prompt.Choose choose
                    ? game.choose(1 + random.nextInt(choose.options().size()))
                    : game.type("Ann");
            assertThat(Plays.reload(next, story).game().scrollback()).isEqualTo(next.scrollback());
            assertThat(next.undo().scrollback()).isEqualTo(game.scrollback());
            game = next;
        }
    }

    @Test
    void anEndlessLoopShowsOnlyItsFirstLinesButAnotherErrorShowsAll() {
        Story looping = Plays.story("- (top) You wait and wait.\n-> top");
        Turn loop = Game.start(looping, 1).current();
        Turn error = Game.start(Plays.story("VAR n = 0\n" + "Tick.\n".repeat(40) + "{1 / n}"), 1)
                .current();

        assertThat(loop.prompt()).asString().contains("endless loop");
        assertThat(loop.paragraphs()).hasSize(30);
        assertThat(looping.minutes()).isEqualTo(1);
        assertThat(error.prompt()).isInstanceOf(Prompt.Failed.class);
        assertThat(error.paragraphs()).hasSize(40);
    }

    @Test
    void undoingIsNoWayToRollAgain() {
        Game rolled = Game.start(DICE, 7).choose(1);

        assertThat(rolled.undo().choose(1).current()).isEqualTo(rolled.current());
        assertThat(Plays.text(rolled.choose(1))).isNotEqualTo(Plays.text(rolled));
        assertThat(Plays.text(rolled.restart())).isNotEqualTo(Plays.text(rolled.undo()));
    }

    @Test
    void aTurnOfManyDrawsKeepsItsSaveSmallAndItsLuck() {
        Story story = Plays.story("VAR n = 0\n- (top)\n~ n += RANDOM(1, 6)\n{top < 20000: -> top}\n{n}\n-> END");
        Game game = Game.start(story, 3);

        assertThat(JournalFormat.write(game.journal())).hasSizeLessThan(2000);
        assertThat(Plays.text(Plays.reload(game, story).game())).isEqualTo(Plays.text(game));
    }

    @Test
    void aLongGameKeepsEveryMoveButOnlyItsLatestTurns() {
        Game game = Game.start(DICE, 1);
        for (int i = 0; i < 30_000; i++) {
            game = game.choose(1);
        }

        assertThat(game.scrollback()).hasSize(100);
        assertThat(Plays.reload(game, DICE).game().current()).isEqualTo(game.current());
    }

    @Test
    void clearEmptiesTheScrollback() {
        Game game = Game.start(Plays.story("One\n* [On] Two\nThree # CLEAR\n-> END"), 1)
                .choose(1);

        assertThat(game.current().paragraphs()).hasSize(2);
        assertThat(game.scrollback().stream().flatMap(turn -> turn.paragraphs().stream()))
                .extracting(paragraph -> paragraph.prose().plain())
                .containsExactly("Three");
    }

    @Test
    void startingAgainCanBeUndoneAfterAReloadASecondTapAndAFewMoves() {
        Game played = Game.start(DICE, 7).choose(1).choose(1);
        Game afresh = Plays.reload(played.restart().restart().choose(1), DICE).game();

        assertThat(afresh.undo().undo().scrollback()).isEqualTo(played.scrollback());
        assertThat(afresh.undo().undo().undo().undo().canUndo()).isFalse();
    }

    @Test
    void theOldGameIsLetGoOnceTheNewOneIsUnderWay() {
        Game game = Game.start(DICE, 7).choose(1).restart();
        for (int i = 0; i < 11; i++) {
            game = game.choose(1);
        }

        assertThat(game.journal().abandoned()).isNull();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {"I won’t tell|i won't tell", "I won't|I won’t", "Say “hi” — now…|say \"hi\" - now..."})
    void aChoiceCanBeTypedWithThePunctuationOfAnyKeyboard(String choice, String typed) {
        Game game = Game.start(Plays.story("* [No]\n* [" + choice + "]\n- -> END"), 1);

        assertThat(Answer.to(game.current().prompt(), typed)).isEqualTo(new Answer.Picked(2));
    }

    @Test
    void anAnswerMayHaveTwoHundredCharacters() {
        Prompt prompt = new Prompt.Type("name");

        assertThat(Answer.to(prompt, "😀".repeat(200))).isInstanceOf(Answer.Typed.class);
        assertThat(Answer.to(prompt, "x".repeat(201))).isEqualTo(Answer.Refused.TOO_LONG);
        assertThat(Answer.to(prompt, "x".repeat(1_000_000))).isEqualTo(Answer.Refused.TOO_LONG);
    }

    @ParameterizedTest
    @CsvSource({"2, 2000", "0.5, 500", "'1,5 seconds', 1500", "slow, 0", "-1, 0", "9999, 60000"})
    void paceIsReadKindly(String value, long millis) {
        assertThat(Cover.of(List.of("Pace: " + value)).pace()).isEqualTo(Duration.ofMillis(millis));
    }
}
