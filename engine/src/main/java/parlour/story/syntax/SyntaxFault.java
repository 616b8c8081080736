package parlour.story.syntax;

/** A mistake that the parser gives up on a line for. */
final class SyntaxFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final int offset;

    /** Whether to give up on the whole file, and to try no other reading. */
    final boolean fatal;

    SyntaxFault(int offset, String message, boolean fatal) {
        // The parser also throws these to back out of a wrong guess, so they must be cheap.
        super(message, null, false, false);
        this.offset = offset;
        this.fatal = fatal;
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}
