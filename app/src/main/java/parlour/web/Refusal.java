package parlour.web;

import parlour.text.Message;

/** Ends a request with a status, and a message fit to show. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int status;
    private final transient Message explanation;

    /** For what only a host sees, which stays in English. */
    public Refusal(int status, String english) {
        this(status, Message.verbatim(english));
    }

    public Refusal(int status, Message explanation) {
        super(explanation.toString(), null, false, false);
        this.explanation = explanation;
        this.status = status;
    }

    /** The message, to be put in the reader's language. */
    public Message explanation() {
        return explanation;
    }

    /** The HTTP status. */
    public int status() {
        return status;
    }
}
