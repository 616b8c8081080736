package parlour.story.play;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import parlour.story.markup.Markup;
import parlour.story.program.Value;
import parlour.text.Language;
import parlour.text.Message;
import parlour.text.Typing;
import parlour.text.Unicode;

/** What a line typed at a prompt turned out to be. The terminal and the browser both read answers this way. */
public sealed interface Answer {
    /** What is asked once a story is over. */
    Message PLAY_AGAIN = Message.of("play.again");

    /** What is said to an undo before the first move. */
    Message NOTHING_TO_UNDO = Message.of("play.nothing-to-undo");

    /** The option with this number, counted from 1. */
    record Picked(int number) implements Answer {}

    /** Text for the story to keep. */
    record Typed(String text) implements Answer {
        /** What a variable holds afterwards. A whole number stays one, so that a story can ask for a guess or an age. */
        public Value storedOver(Value held) {
            return held instanceof Value.Int && text.matches("-?\\d{1,9}")
                    ? Value.of(Integer.parseInt(text))
                    : Value.of(Markup.inert(text));
        }
    }

    /** A request about the game rather than a move in it. Playing again is a restart. */
    enum Command implements Answer {
        UNDO,
        RESTART,
        QUIT,
        HELP
    }

    /** Not an answer: show the message, and ask again. */
    enum Refused implements Answer {
        BLANK(Message.of("play.blank")),
        UNKNOWN(Message.of("play.unknown")),
        UNAVAILABLE(Message.of("play.unavailable")),
        TOO_LONG(Message.of("play.too-long", Typing.LONGEST_ANSWER));

        @SuppressWarnings("ImmutableEnumChecker") // A message's arguments are an unchangeable list.
        private final Message message;

        Refused(Message message) {
            this.message = message;
        }

        /** What the player is told. */
        public Message message() {
            return message;
        }
    }

    /** Reads a line, ignoring case and surrounding spaces. */
    static Answer to(Prompt prompt, String line) {
        String typed = line.replaceAll("[\\p{Z}\\s\\uFEFF]+", " ").strip();
        if (typed.isEmpty()) {
            return Refused.BLANK;
        }
        if (Typing.isTooLong(typed)) {
            return Refused.TOO_LONG;
        }
        String word = comparable(typed);
        for (Command command : Command.values()) {
            if (word.equalsIgnoreCase(":" + command)) {
                return command;
            }
        }
        if (prompt instanceof Prompt.Type) {
            return new Typed(typed);
        }
        if (prompt instanceof Prompt.Choose choose) {
            return pick(choose.options(), word);
        }
        return means("play.yes", word) ? Command.RESTART : means("play.no", word) ? Command.QUIT : Refused.UNKNOWN;
    }

    /** Whether a word is among those that a message lists, in any language. English is tried first, as it costs least. */
    private static boolean means(String key, String word) {
        return word.equals(Language.ENGLISH.say(key))
                || Language.spoken().stream()
                        .anyMatch(language ->
                                List.of(language.say(key).split(" ", -1)).contains(word));
    }

    private static Answer pick(List<Option> options, String word) {
        return only(options, option -> word.equals(String.valueOf(option.number())))
                .or(() -> only(options, option -> option.keys().stream().anyMatch(key -> word.equals(comparable(key)))))
                .or(() -> only(
                        options, option -> word.equals(comparable(option.prose().plain()))))
                .orElse(Refused.UNKNOWN);
    }

    // A word that would pick two options picks neither.
    private static Optional<Answer> only(List<Option> options, Predicate<Option> picks) {
        List<Option> picked = options.stream().filter(picks).toList();
        if (picked.size() != 1) {
            return Optional.empty();
        }
        return Optional.of(picked.get(0).available() ? new Picked(picked.get(0).number()) : Refused.UNAVAILABLE);
    }

    /** A keyboard has no curly quotes or long dashes, and a tablet curls the straight ones unasked. */
    private static String comparable(String text) {
        String word = Unicode.compatible(text.replace('´', '\''))
                .toLowerCase(Locale.ROOT)
                .replaceAll("[‘’‚‛ʼ′`]", "'")
                .replaceAll("[“”„‟«»]", "\"")
                .replaceAll("[‐–—−-]+", "-")
                .replaceAll(" +", " ");
        return switch (word) {
            case "yes" -> "y";
            case "no" -> "n";
            default -> word;
        };
    }
}
