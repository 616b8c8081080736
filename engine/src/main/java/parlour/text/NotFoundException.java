package parlour.text;

/** The user named something that is not there. The server answers it with 404. */
public final class NotFoundException extends BadInputException {
    private static final long serialVersionUID = 1L;

    public NotFoundException(Message explanation) {
        super(explanation);
    }

    public NotFoundException(String english) {
        super(english);
    }
}
