package parlour.story.syntax;

import parlour.text.Message;

/** A mistake that the parser gives up on a line for. */
final class SyntaxFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient Message reason;
    final int offset;

    /** Whether to give up on the whole file, and to try no other reading. */
    final boolean fatal;

    SyntaxFault(int offset, Message reason, boolean fatal) {
        // The parser also throws these to back out of a wrong guess, so they must be cheap.
        super(null, null, false, false);
        this.offset = offset;
        this.reason = reason;
        this.fatal = fatal;
    }

    Message reason() {
        return reason;
    }
}
