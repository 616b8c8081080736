package parlour.story.play;

import java.util.List;
import parlour.text.BadInputException;
import parlour.text.Diagnostic;

/** What a game is waiting for. */
public sealed interface Prompt {
    /** One of these options. */
    record Choose(List<Option> options) implements Prompt {}

    /** Text, to be stored in a variable. */
    record Type(String variable) implements Prompt {}

    /** Nothing: the story has ended. */
    record Ended(Ending ending) implements Prompt {}

    /** Nothing: the story has a mistake in it here. */
    record Failed(Diagnostic problem) implements Prompt {}

    /** Whether the story can go no further, so that the only question left is whether to play again. */
    default boolean isOver() {
        return this instanceof Ended || this instanceof Failed;
    }

    /** Throws a {@link BadInputException} if the option with this number is one that can only be seen. */
    default void requireAvailable(int number) {
        if (this instanceof Choose choose
                && choose.options().stream().anyMatch(option -> option.number() == number && !option.available())) {
            throw new BadInputException(Answer.Refused.UNAVAILABLE.message());
        }
    }
}
