package parlour.story.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EditedStoryTest {
    private static final String CAVE = """
            -> gate
            === gate ===
            Go in?
            * [Yes] -> hall
            * [No] -> END
            === hall ===
            Which door?
            * [Red] Dragons.
            * (blue) [Blue] Cake.
            * [Green] Frogs.
            - * [Leave] -> END
            """;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            green | * [Red]          | * [Gold] Coins.~* [Red]           | Frogs.
            green | * [Red] Dragons. | ''                                | Frogs.
            green | hall             | lobby                             | Frogs.
            green | Which door?      | Three doors.~Pick one.            | Frogs.
            green | Frogs.           | Toads.                            | Toads.
            green | * [Green]        | * (green) [Green]                 | Frogs.
            blue  | [Blue] Cake.     | [The blue one] Buns.              | Buns.
            blue  | -> gate          | VAR x = 1~A new opening.~-> gate  | Cake.
            """)
    void aSaveFindsItsPlaceAfterAnEdit(String door, String before, String after, String text) {
        Resumed resumed = edit(door, before, after);

        assertThat(Plays.text(resumed.game())).isEqualTo(text);
        assertThat(resumed.notice()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            * [Green] Frogs. | ''                                      | 1 | Which door?
            [Green]          | [Lime]                                  | 1 | Which door?
            * [Red]          | * [Green] Slime.~* [Red]                | 1 | Which door?
            [Yes]            | [Certainly]                             | 2 | Go in?
            Go in?           | Drink the poison?~* [Yes]~* [No]~- Ugh.~Go in? | 2 | Drink the poison?
            -> gate          | VAR n = ""~Name? # input: n~-> gate     | 2 | Name?
            """)
    void aMoveInDoubtIsNeverGuessed(String before, String after, int lost, String text) {
        Resumed resumed = edit("green", before, after);

        assertThat(Plays.text(resumed.game())).isEqualTo(text);
        assertThat(resumed.lostMoves()).isEqualTo(lost);
        assertThat(resumed.notice().orElseThrow().toString()).startsWith("The story has changed");
    }

    @Test
    void twinsThatChangePlacesAreNotMistakenForEachOther() {
        Game game = Game.start(Plays.story("Pick.\n* [Door] Cake.\n* [Door] Dragons.\n- -> END"), 1)
                .choose(1);

        Resumed resumed = Plays.reload(game, Plays.story("Pick.\n* [Door] Dragons.\n* [Door] Cake.\n- -> END"));

        assertThat(resumed.lostMoves()).isOne();
    }

    @Test
    void luckSurvivesANewDrawBeforeIt() {
        String ink = "Go.\n* [Roll] {RANDOM(1, 1000000)}\n-> END";
        Game game = Game.start(Plays.story(ink), 1).choose(1);

        Story edited = Plays.story(ink.replace("[Roll] ", "[Roll]\n~ temp coin = RANDOM(1, 2)\n"));

        assertThat(Plays.text(Plays.reload(game, edited).game())).isEqualTo(Plays.text(game));
    }

    /** A tilde in the new text starts a new line. */
    private static Resumed edit(String door, String before, String after) {
        Game game = Plays.play(Game.start(Plays.story(CAVE), 1), "yes", door);
        assertThat(CAVE).contains(before);
        return Plays.reload(game, Plays.story(CAVE.replace(before, after.replace('~', '\n'))));
    }
}
