package parlour.text;

import org.jspecify.annotations.Nullable;

/**
 * Something the user gave us cannot be used. The message says where, what and how to mend it; the terminal and the
 * browser show it as it is, with no stack trace.
 */
public class BadInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Message explanation;

    public BadInputException(Message explanation) {
        this(explanation, null);
    }

    public BadInputException(Message explanation, @Nullable Throwable cause) {
        super(explanation.toString(), cause);
        this.explanation = explanation;
    }

    /** For what only the terminal or a host's page shows, which stay in English. */
    public BadInputException(String english) {
        this(english, null);
    }

    /** As {@link #BadInputException(String)}, with what led to it. */
    public BadInputException(String english, @Nullable Throwable cause) {
        this(Message.verbatim(english), cause);
    }

    /** The message, to be put in the reader's language. */
    public Message explanation() {
        return explanation;
    }
}
