package parlour.text;

/** Input is past one of Parlour's limits, which the message names. The server answers it with 413. */
public final class TooLargeException extends BadInputException {
    private static final long serialVersionUID = 1L;

    public TooLargeException(Message explanation) {
        super(explanation);
    }

    public TooLargeException(String english) {
        super(english);
    }

    /** Says that {@code what}, a name or a {@link Message}, is larger than a limit of whole kilobytes or megabytes. */
    public static TooLargeException over(Object what, long limitInBytes) {
        return new TooLargeException(
                limitInBytes >= 1 << 20
                        ? Message.of("text.overMegabytes", what, limitInBytes >> 20)
                        : Message.of("text.overKilobytes", what, limitInBytes >> 10));
    }
}
