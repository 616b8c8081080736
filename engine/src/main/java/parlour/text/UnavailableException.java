package parlour.text;

import org.jspecify.annotations.Nullable;

/** Parlour cannot do this just now, through no fault of the user's, and may soon. The server answers it with 503. */
public final class UnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Message explanation;

    public UnavailableException(Message explanation, @Nullable Throwable cause) {
        super(explanation.toString(), cause);
        this.explanation = explanation;
    }

    /** The message, to be put in the reader's language. */
    public Message explanation() {
        return explanation;
    }
}
