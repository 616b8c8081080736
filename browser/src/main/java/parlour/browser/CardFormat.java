package parlour.browser;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import parlour.story.edit.CardAction;
import parlour.story.edit.CardChoice;
import parlour.story.edit.CardExit;
import parlour.story.edit.CardStep;
import parlour.story.edit.Requirement;
import parlour.story.play.Ending;
import parlour.text.Json;

/** The steps and the way out of a card as JSON, which {@code cards/model.js} gives the types of. It is never stored. */
final class CardFormat {
    private CardFormat() {}

    static List<Object> writeSteps(List<CardStep> steps) {
        return steps.stream().map(CardFormat::write).toList();
    }

    private static Object write(CardStep step) {
        Map<String, @Nullable Object> json = write(step.action());
        json.put("when", writeWhen(step.when()));
        return json;
    }

    private static Map<String, @Nullable Object> write(CardAction action) {
        if (action instanceof CardAction.Says says) {
            return Json.object("kind", "text", "text", says.text());
        } else if (action instanceof CardAction.Shows shows) {
            return Json.object("kind", "picture", "file", shows.file(), "text", shows.description());
        } else if (action instanceof CardAction.Plays plays) {
            return Json.object("kind", "sound", "file", plays.file(), "repeats", plays.repeats());
        } else if (action instanceof CardAction.Remembers fact) {
            return Json.object("kind", "fact", "name", fact.name(), "holds", fact.holds());
        } else if (action instanceof CardAction.Counts count) {
            return Json.object("kind", "count", "name", count.name(), "amount", count.amount(), "sets", count.sets());
        } else if (action instanceof CardAction.Asks asks) {
            return Json.object("kind", "question", "name", asks.name(), "text", asks.question());
        } else if (action instanceof CardAction.Jumps jump) {
            return Json.object("kind", "jump", "target", jump.target());
        }
        return Json.object("kind", "note", "text", ((CardAction.Notes) action).text());
    }

    private static List<?> writeWhen(List<Requirement> when) {
        return when.stream()
                .map(each -> Json.object("subject", each.subject(), "test", each.test(), "number", each.number()))
                .toList();
    }

    static Object write(CardExit exit) {
        if (exit instanceof CardExit.Branches branches) {
            return Json.object(
                    "kind",
                    "choices",
                    "choices",
                    branches.choices().stream().map(CardFormat::write).toList());
        } else if (exit instanceof CardExit.GoesOn onward) {
            return Json.object("kind", "onward", "target", onward.target());
        } else if (exit instanceof CardExit.ByChance chance) {
            return Json.object("kind", "chance", "targets", chance.targets());
        } else if (exit instanceof CardExit.Ends ends) {
            return Json.object(
                    "kind",
                    "ending",
                    "result",
                    ends.ending().kind(),
                    "name",
                    ends.ending().name());
        }
        return Json.object("kind", "stop");
    }

    private static Object write(CardChoice choice) {
        Map<String, @Nullable Object> json =
                Json.object("text", choice.text(), "once", choice.once(), "keys", choice.keys());
        json.putAll(Json.object(
                "when", writeWhen(choice.when()), "steps", writeSteps(choice.steps()), "target", choice.target()));
        return json;
    }

    static List<CardStep> readSteps(Json steps) {
        return steps.items().stream()
                .map(step -> new CardStep(readAction(step), readWhen(step)))
                .toList();
    }

    private static CardAction readAction(Json step) {
        String text = step.get("text").text();
        String name = step.get("name").text();
        return switch (step.get("kind").text()) {
            case "text" -> new CardAction.Says(text);
            case "picture" -> new CardAction.Shows(step.get("file").text(), text);
            case "sound" ->
                new CardAction.Plays(
                        step.get("file").text(), step.get("repeats").isTrue());
            case "fact" -> new CardAction.Remembers(name, step.get("holds").isTrue());
            case "count" ->
                new CardAction.Counts(
                        name, step.get("amount").intValue(), step.get("sets").isTrue());
            case "question" -> new CardAction.Asks(name, text);
            case "jump" -> new CardAction.Jumps(step.get("target").text());
            case "note" -> new CardAction.Notes(text);
            default -> throw new IllegalArgumentException("No such step: " + step);
        };
    }

    private static List<Requirement> readWhen(Json owner) {
        return owner.get("when").items().stream()
                .map(each -> new Requirement(
                        each.get("subject").text(),
                        constant(Requirement.Comparison.values(), each.get("test")),
                        each.get("number").intValue()))
                .toList();
    }

    static CardExit readExit(Json exit) {
        return switch (exit.get("kind").text()) {
            case "choices" ->
                new CardExit.Branches(exit.get("choices").items().stream()
                        .map(CardFormat::readChoice)
                        .toList());
            case "onward" -> new CardExit.GoesOn(exit.get("target").text());
            case "chance" ->
                new CardExit.ByChance(
                        exit.get("targets").items().stream().map(Json::text).toList());
            case "ending" ->
                new CardExit.Ends(new Ending(
                        constant(Ending.Kind.values(), exit.get("result")),
                        exit.get("name").text()));
            case "stop" -> new CardExit.Stops();
            default -> throw new IllegalArgumentException("No such way out: " + exit);
        };
    }

    private static CardChoice readChoice(Json choice) {
        return new CardChoice(
                choice.get("text").text(),
                choice.get("once").isTrue(),
                readWhen(choice),
                choice.get("keys").text(),
                readSteps(choice.get("steps")),
                choice.get("target").text());
    }

    /** The constant that a script names in lower case, with dashes or underscores. */
    static <E extends Enum<E>> E constant(E[] constants, Json name) {
        String wanted = name.text().toUpperCase(Locale.ROOT).replace('-', '_');
        return Stream.of(constants)
                .filter(constant -> constant.name().equals(wanted))
                .findFirst()
                .orElseThrow();
    }
}
