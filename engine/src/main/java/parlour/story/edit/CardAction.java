package parlour.story.edit;

/** One thing that happens on a card. Every text is as a person typed it, with no ink or markup in it. */
public sealed interface CardAction {
    /** Lines for the reader. {@link Remembered#token} stands where a remembered thing is to be said. */
    record Says(String text) implements CardAction {}

    /** A picture, with the words that describe it. */
    record Shows(String file, String description) implements CardAction {}

    /** A sound, played once or over and over. */
    record Plays(String file, boolean repeats) implements CardAction {}

    /** Remembers or forgets a fact. */
    record Remembers(String name, boolean holds) implements CardAction {}

    /** Adds to a count, which a negative amount takes from, or else sets it. */
    record Counts(String name, int amount, boolean sets) implements CardAction {}

    /** Asks a question, and remembers the answer. */
    record Asks(String name, String question) implements CardAction {}

    /** Goes straight to another card, which makes sense only under some requirement. */
    record Jumps(String target) implements CardAction {}

    /** A note that only writers see. */
    record Notes(String text) implements CardAction {}
}
