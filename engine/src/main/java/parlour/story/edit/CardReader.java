package parlour.story.edit;

import static parlour.story.edit.BeyondCards.unless;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.story.play.StoryTag;
import parlour.story.syntax.Node;
import parlour.story.syntax.Node.Mark;
import parlour.story.syntax.Script;

/** Reads the body of a scene as a card, if a card can say exactly what it does. */
final class CardReader {
    private final CardLogic logic;
    private final Deque<Script.Comment> comments;

    private CardReader(CardLogic logic, List<Script.Comment> comments) {
        this.logic = logic;
        this.comments = new ArrayDeque<>(comments);
    }

    /** @param comments those among its lines, in order, which become notes */
    static Optional<SceneCard> read(
            String name, String title, List<Node> body, List<Script.Comment> comments, CardLogic logic) {
        try {
            return Optional.of(new CardReader(logic, comments).card(name, title, body));
        } catch (BeyondCards e) {
            return Optional.empty();
        }
    }

    private SceneCard card(String name, String title, List<Node> body) {
        StepReader opening = new StepReader(logic, comments);
        int at = nextChoice(body, 0);
        opening.read(body.subList(0, at), List.of());
        if (at < body.size()) {
            opening.notesBefore(body.get(at).at().line(), List.of());
        }
        List<CardChoice> choices = new ArrayList<>();
        while (at < body.size()) {
            int end = nextChoice(body, at + 1);
            choices.add(choice((Node.Choice) body.get(at), body.subList(at + 1, end)));
            at = end;
        }
        opening.notesBefore(Integer.MAX_VALUE, List.of());
        unless(choices.isEmpty() || opening.exit().isEmpty());
        CardExit exit =
                choices.isEmpty() ? opening.exit().orElse(new CardExit.Stops()) : new CardExit.Branches(choices);
        return new SceneCard(name, title, opening.steps(), exit);
    }

    private static int nextChoice(List<Node> body, int from) {
        int at = from;
        while (at < body.size() && !(body.get(at) instanceof Node.Choice)) {
            at++;
        }
        return at;
    }

    private CardChoice choice(Node.Choice choice, List<Node> body) {
        unless(choice.depth() == 1 && choice.label().isEmpty() && !choice.fallback());
        List<Node> own = choice.own();
        String keys = "";
        if (own.size() >= 3 && StepReader.is(own.get(own.size() - 3), Mark.Kind.BEGIN_TAG)) {
            keys = StoryTag.KEY.valueIn(StepReader.tagAt(own, own.size() - 3)).orElseThrow(BeyondCards::new);
            own = own.subList(0, own.size() - 3);
        }
        String text =
                logic.words(Stream.concat(choice.start().stream(), own.stream()).toList());
        unless(!text.isEmpty());
        StepReader steps = new StepReader(logic, comments);
        steps.notesBefore(choice.at().line(), List.of());
        // Words outside the brackets are said when it is picked, like any other line.
        steps.read(
                Stream.concat(choice.start().stream(), choice.after().stream()).toList(), List.of());
        steps.read(body, List.of());
        CardExit exit = steps.exit().orElseThrow(BeyondCards::new);
        unless(exit instanceof CardExit.GoesOn || exit instanceof CardExit.Stops);
        String target = exit instanceof CardExit.GoesOn onward ? onward.target() : "END";
        return new CardChoice(
                text, !choice.sticky(), logic.requirements(choice.condition()), keys, steps.steps(), target);
    }
}
