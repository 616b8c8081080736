package parlour.story.edit;

import java.util.List;

/**
 * A scene as a card shows it.
 *
 * @param name of its knot; empty for what comes before the first knot
 * @param title its name in any words
 */
public record SceneCard(String name, String title, List<CardStep> steps, CardExit exit) {
    /** A card with nothing on it. */
    public static SceneCard blank(String name, String title) {
        return new SceneCard(name, title, List.of(), new CardExit.Stops());
    }

    /** The same card with another way out. */
    public SceneCard leaving(CardExit other) {
        return new SceneCard(name, title, steps, other);
    }

    /** Whether a reader can come to its foot and find nothing: no choice, no next card and no ending. */
    boolean justStops() {
        List<Requirement> jumps = steps.stream()
                .filter(step ->
                        step.action() instanceof CardAction.Jumps && step.when().size() == 1)
                .map(step -> step.when().get(0))
                .toList();
        return exit instanceof CardExit.Stops && jumps.stream().noneMatch(test -> jumps.contains(test.opposite()));
    }

    /** Its choices, if that is how it is left. */
    public List<CardChoice> choices() {
        return exit instanceof CardExit.Branches branches ? branches.choices() : List.of();
    }
}
