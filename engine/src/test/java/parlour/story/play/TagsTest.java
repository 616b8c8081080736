package parlour.story.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import parlour.story.markup.Picture;
import parlour.text.Message;

class TagsTest {
    @Test
    void anUnclickableChoiceKeepsItsNumberAndCannotBePicked() {
        Prompt prompt =
                start("* [Locked # UNCLICKABLE]\n* [Open]\n- -> END").current().prompt();

        assertThat(Answer.to(prompt, "1")).isEqualTo(Answer.Refused.UNAVAILABLE);
        assertThat(Answer.to(prompt, "locked")).isEqualTo(Answer.Refused.UNAVAILABLE);
        assertThat(Answer.to(prompt, "2")).isEqualTo(new Answer.Picked(2));
        assertThat(start("* [Locked # unclickable] -> END").current().prompt()).isInstanceOf(Prompt.Failed.class);
    }

    @Test
    void restartForgetsEverythingAndIsAMoveLikeAnyOther() {
        Game first = start("VAR n = 0\n- (top)\n~ n++\nRound {n}\n+ [On] -> top\n+ Again\n# RESTART\n-> top");
        Game restarted = first.choose(1).choose(2);

        assertThat(restarted.scrollback()).hasSize(1);
        assertThat(Plays.text(restarted)).isEqualTo("Round 1");
        assertThat(Plays.text(restarted.undo())).isEqualTo("Round 2");
        assertThat(Plays.text(Plays.reload(restarted.choose(1), first.story()).game()))
                .isEqualTo("Round 2");
    }

    @Test
    void aRestartAfterAnEndingLetsItBeRead() {
        Game game = start("Hello\n* [Go] You fall. # ending: lose Pit\n# RESTART\n-> END")
                .choose(1);

        assertThat(Plays.text(game).strip()).isEqualTo("You fall.");
        assertThat(game.current().prompt()).isEqualTo(new Prompt.Ended(new Ending(Ending.Kind.LOSE, "Pit")));
        assertThat(start("# RESTART\nHello\n-> END").current().prompt()).isInstanceOf(Prompt.Ended.class);
    }

    @Test
    void backgroundAndLoopLastThroughAClearUntilTheyAreStopped() {
        Game game =
                start("A # BACKGROUND: a.png # AUDIOLOOP: a.mp3\n* [On] B # CLEAR\n- * [On] C # AUDIOLOOP:\n-> END");

        assertThat(game.choose(1).ambience()).isEqualTo(new Ambience("a.png", "a.mp3"));
        assertThat(game.choose(1).choose(1).ambience()).isEqualTo(new Ambience("a.png", ""));
    }

    @Test
    void aDescriptionBelongsToThePictureBeforeIt() {
        Game game = start("A # image: old-map.png # IMAGE: b.png # alt: A bee\n-> END");

        assertThat(game.current().paragraphs().get(0).pictures())
                .extracting(picture -> picture.label().toString())
                .containsExactly("Picture: old map", "Picture: A bee");
    }

    @Test
    void anInputTagThatNamesNoVariableIsAnotherPlayers() {
        Game game = start("Who? # input: text\nNobody.\n-> END");

        assertThat(Plays.text(game)).isEqualTo("Who? Nobody.");
        assertThat(game.current().prompt()).isInstanceOf(Prompt.Ended.class);
    }

    @Test
    void theCoverHasALanguageABlurbAnAgeAndAPicture() {
        Cover cover = Cover.of(List.of(
                "language: ES_mx",
                "blurb: One.",
                "blurb: Two.",
                "age: 8 - 12",
                "cover: c.svg",
                "alt: Sea",
                "theme: Dark"));

        assertThat(cover.language()).isEqualTo("es-mx");
        assertThat(cover.blurb()).isEqualTo("One. Two.");
        assertThat(cover.ages().orElseThrow()).hasToString("Ages 8 to 12");
        assertThat(cover.picture()).contains(new Picture("c.svg", "Sea"));
        assertThat(cover.theme()).isEqualTo(Cover.Theme.DARK);
    }

    @ParameterizedTest
    @CsvSource({
        "IMAGE dragon.png, markup.needs-colon",
        "IMAGE:, markup.needs-value",
        "LINK: https:, markup.bad-link",
        "CLASS: sparkly, markup.unknown-class",
        "theme: mauve, markup.unknown-theme",
        "CLASS: end, ''",
        "AUDIOLOOP:, ''",
        "image of a man, ''"
    })
    void aTagThatWillNotShowSaysWhy(String tag, String key) {
        assertThat(StoryTag.problem(tag).map(Message::key).orElse("")).isEqualTo(key);
    }

    @Test
    void anUnknownClassIsToldTheKnownOnes() {
        assertThat(StoryTag.problem("CLASS: sparkly").orElseThrow().toString()).contains("end, center, right");
    }

    @Test
    void aPictureWithNoDescriptionIsCalledByItsNameAndNeverByItsBytes() {
        assertThat(new Picture("art\\old-map%20two.png?v=1.2", "").label()).hasToString("Picture: old map two");
        assertThat(new Picture("data:image/png;base64,iVBORw0KGgo", "").label()).hasToString("Picture");
    }

    /** The numbers are those that release 1.0 stored, when it showed this markup as text. */
    @Test
    void aSaveNamesLinesAsTheyWereWrittenWhateverTheirMarkupNowShows() {
        Game game = start("<h1>Salt &amp; <b>pepper</b></h1>\n</center>\n* [On] <hr>\nEnd\n-> END")
                .choose(1);
        Move.Chose move = (Move.Chose) game.journal().entries().get(0).move();

        assertThat(move.question()).isEqualTo("</center>".hashCode());
        assertThat(move.reply()).isEqualTo("<hr>".hashCode());
    }

    private static Game start(String ink) {
        return Game.start(Plays.story(ink), 1);
    }
}
