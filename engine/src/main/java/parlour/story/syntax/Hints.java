package parlour.story.syntax;

import java.util.Optional;
import parlour.text.Message;

/** The likely fix for something unexpected, judged by what it is. */
final class Hints {
    private Hints() {}

    /** A sentence to follow the error, if there is one. */
    static Optional<Message> at(Cursor in) {
        return Optional.ofNullable(
                switch (in.peek()) {
                    case '\'', '‘', '’' ->
                        in.followsName() ? Message.of("syntax.hint.apostrophe") : Message.of("syntax.hint.quotes");
                    case '“', '”' -> Message.of("syntax.hint.curlyQuote");
                    case '–', '—' -> Message.of("syntax.hint.dash");
                    case '\u00A0' -> Message.of("syntax.hint.noBreak");
                    case '=' -> in.sees("==") ? null : Message.of("syntax.hint.compare");
                    case '}' -> Message.of("syntax.hint.brace");
                    case '|' -> Message.of("syntax.hint.bar");
                    default -> null;
                });
    }
}
