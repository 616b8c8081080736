package parlour.text;

/** Going on would replace something without having been asked to. The server answers it with 409. */
public final class AlreadyExistsException extends BadInputException {
    private static final long serialVersionUID = 1L;

    public AlreadyExistsException(String english) {
        super(english);
    }
}
