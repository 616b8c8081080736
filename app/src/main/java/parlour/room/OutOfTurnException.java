package parlour.room;

import parlour.text.BadInputException;

/** A change was meant for a moment that has passed, so it was not made. */
public final class OutOfTurnException extends BadInputException {
    private static final long serialVersionUID = 1L;

    OutOfTurnException(String message) {
        super(message);
    }

    OutOfTurnException() {
        this("The game has moved on since then. This is where it is now.");
    }
}
