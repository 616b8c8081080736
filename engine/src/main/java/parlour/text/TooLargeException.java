package parlour.text;

/** Input is past one of Parlour's limits, which the message names. The server answers it with 413. */
public final class TooLargeException extends BadInputException {
    private static final long serialVersionUID = 1L;

    public TooLargeException(String message) {
        super(message);
    }

    /** Says that {@code what} is larger than a limit of whole kilobytes or megabytes. */
    public static TooLargeException over(String what, long limitInBytes) {
        String limit = limitInBytes >= 1 << 20 ? (limitInBytes >> 20) + " MB" : (limitInBytes >> 10) + " KB";
        return new TooLargeException(what + " is larger than the limit of " + limit + ".");
    }
}
