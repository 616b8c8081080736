package parlour.text;

import org.jspecify.annotations.Nullable;

/** Parlour cannot do this just now, through no fault of the user's, and may soon. The server answers it with 503. */
public final class UnavailableException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UnavailableException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
