package parlour.story.play;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import parlour.text.Resources;

/** The answers that the bundled stories' clues lead to really do win. */
class WalkthroughTest {
    @Test
    void theLighthouseCanBeLit() {
        Game game = follow(start("gull-rock"), """
                1
                kitchen, Search the dresser, Back to the stairs
                study, Look behind the desk, Try the sea chest, anchor, crab, whale, star, Back to the stairs
                cellar, Feel along the top shelf, Measure out the oil, 1, 3, 6, 3, 1, 3, Back to the stairs
                bag, balcony, Offer her the shiny spoon, Back to the stairs
                jetty, Pull the dinghy in with the boathook, Back to the stairs
                lamp, green
                """);

        assertThat(game.current().prompt()).isEqualTo(win("Keeper of the Light"));
    }

    @Test
    void theMarrowThiefCanBeFound() {
        Game atTheTins = follow(start("marrow-mystery"), "Ann, sweet, mixture");
        String mixture = Plays.text(atTheTins).startsWith("You pull out a toffee") ? "mints" : "toffees";

        Game game = follow(atTheTins, mixture + """
                , tea, Rummage in the lost property box, Back to the green
                vegetable, Look at the ground, Lift the cushion, Study the note with the magnifying glass, Back to the green
                river, goose, nobody, puppy, goose, barley, nobody, goose
                barn, Shake out the blanket, constable, dabb, 2
                """);

        assertThat(game.current().prompt()).isEqualTo(win("A Marrow of Your Own"));
        assertThat(Plays.text(game)).endsWith("they call it Ann.");
    }

    private static Game start(String name) {
        return Game.start(Plays.story(Resources.text("stories/" + name + ".ink")), 1);
    }

    private static Game follow(Game game, String answers) {
        return Plays.play(game, answers.strip().split("[,\n]", -1));
    }

    private static Prompt win(String name) {
        return new Prompt.Ended(new Ending(Ending.Kind.WIN, name));
    }
}
