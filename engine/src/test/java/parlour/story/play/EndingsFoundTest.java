package parlour.story.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EndingsFoundTest {
    private static final String THREE =
            "* [A] Won. # ending: win Cup\n* [B] Lost. # ending: Mud\n* [C] Home.\n- -> END";

    @Test
    void endingsAreCountedOnceEachAndUntaggedOnesGoByTheirLastWords() {
        EndingsFound found = reach(Plays.story(THREE), "", "1", "1", "3");

        assertThat(found.found()).extracting(Ending::name).containsExactly("Cup", "Home.");
        assertThat(found.tally()).hasToString("Endings found: 2 of 3");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "You get wet, {name}.",
                "{name} gets wet.",
                "Splash. # ending: lose You get wet, {name}",
                "Splash. # ending: {name} gets wet"
            })
    void aPrintedNameDoesNotMakeANewEnding(String last) {
        Story story = Plays.story("VAR name = \"\"\nWho? # input: name\n" + last + "\n-> END");

        EndingsFound found = reach(story, "", "Ann", "Bob", "Cy");

        assertThat(found.found()).hasSize(1);
        assertThat(found.left()).isZero();
    }

    @Test
    void eachWordingOfAConditionalTagIsAnEnding() {
        Story story = Plays.story("* (rich) [A]\n* [B]\n- Done. # ending: {rich: win Rich|lose Poor}\n-> END");

        assertThat(reach(story, "", "1").tally()).hasToString("Endings found: 1 of 2");
        assertThat(reach(story, "", "1", "2").tally()).hasToString("Endings found: 2 of 2");
    }

    @Test
    void anEndingWhoseTagHasNoNameIsStillThereToFind() {
        Story story = Plays.story("""
                + [A] Won. # ending: win Cup
                  -> END
                + [B] -> wet
                + [C] -> dry
                === wet
                Splash. # ending
                -> END
                === dry
                Phew.
                # ending:
                -> END
                """);

        assertThat(reach(story, "", "1").tally()).hasToString("Endings found: 1 of 3");
        assertThat(reach(story, "", "2").tally()).hasToString("Endings found: 1 of 3");
        assertThat(reach(story, "", "1", "2", "3").tally()).hasToString("Endings found: 3 of 3");
    }

    @Test
    void aRenamedEndingIsCountedOnceAndComesBackWithItsName() {
        String stored = reach(Plays.story(THREE), "", "1", "2", "3").stored();
        Story edited =
                Plays.story(THREE.replace("Cup", "Vase").replace("Mud", "Bog").replace("Home", "Bed"));

        assertThat(EndingsFound.read(edited, stored).tally()).hasToString("Endings found: 0 of 2");
        EndingsFound again = reach(edited, stored, "1", "2", "3");
        assertThat(again.tally()).hasToString("Endings found: 3 of 3");
        assertThat(EndingsFound.read(Plays.story(THREE), again.stored()).found())
                .extracting(Ending::name)
                .containsExactly("Cup", "Mud", "Home.");
    }

    @Test
    void whatTheReleasedVersionStoredStillCounts() {
        EndingsFound found = reach(Plays.story(THREE), "WIN Cup\nNEITHER Home.", "3");

        assertThat(found.found()).extracting(Ending::name).containsExactly("Cup", "Home.");
    }

    @Test
    void aLongerStoryMeasuresLonger() {
        Story loop = Plays.story(
                "- (top) " + "word ".repeat(130) + "\n+ {top < 20} [On] -> top\n+ {top == 20} [Off]\n- -> END");

        assertThat(Plays.story(THREE).minutes()).isOne();
        assertThat(loop.minutes()).isEqualTo(20);
    }

    /** Plays one game for each answer, storing and reading the endings in between. */
    private static EndingsFound reach(Story story, String stored, String... answers) {
        EndingsFound found = EndingsFound.read(story, stored);
        for (String answer : answers) {
            Turn last = Plays.play(Game.start(story, 1), answer).current();
            found = EndingsFound.read(story, found.with(last).stored());
        }
        return found;
    }
}
