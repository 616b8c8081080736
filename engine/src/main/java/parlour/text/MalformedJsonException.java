package parlour.text;

/** A text is not JSON. A reader that knows what the text was meant to be catches this and says more. */
public final class MalformedJsonException extends BadInputException {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final int column;
    private final boolean pastLimit;

    MalformedJsonException(int line, int column, boolean pastLimit) {
        super(Message.of("text.malformedJson", line, column));
        this.line = line;
        this.column = column;
        this.pastLimit = pastLimit;
    }

    /** The line at which reading stopped, counted from 1. */
    public int line() {
        return line;
    }

    /** The column at which reading stopped, counted from 1. */
    public int column() {
        return column;
    }

    /** Whether the JSON may be sound, but is nested too deeply or has too long a number. */
    public boolean isPastLimit() {
        return pastLimit;
    }
}
