package parlour.story.edit;

import java.util.List;

/** Takes out of a card whatever leads to, or asks about, a card that is being deleted. */
final class Unlinking {
    private Unlinking() {}

    static SceneCard without(String gone, SceneCard card) {
        return new SceneCard(card.name(), card.title(), steps(gone, card.steps()), exit(gone, card.exit()));
    }

    private static CardExit exit(String gone, CardExit exit) {
        if (exit instanceof CardExit.Branches branches) {
            return new CardExit.Branches(branches.choices().stream()
                    .filter(choice -> !choice.target().equals(gone))
                    .map(choice -> new CardChoice(
                            choice.text(),
                            choice.once(),
                            when(gone, choice.when()),
                            choice.keys(),
                            steps(gone, choice.steps()),
                            choice.target()))
                    .toList());
        } else if (exit instanceof CardExit.ByChance chance) {
            return new CardExit.ByChance(chance.targets().stream()
                    .filter(target -> !target.equals(gone))
                    .toList());
        }
        return exit.equals(new CardExit.GoesOn(gone)) ? new CardExit.Stops() : exit;
    }

    /** A jump that has lost its only requirement would cut off the rest of its card, so it goes. */
    private static List<CardStep> steps(String gone, List<CardStep> steps) {
        return steps.stream()
                .map(step -> new CardStep(step.action(), when(gone, step.when())))
                .filter(step -> !(step.action() instanceof CardAction.Jumps jump
                        && (jump.target().equals(gone) || step.when().isEmpty())))
                .toList();
    }

    private static List<Requirement> when(String gone, List<Requirement> when) {
        return when.stream().filter(test -> !test.subject().equals(gone)).toList();
    }
}
