package parlour.room;

import parlour.text.BadInputException;
import parlour.text.Message;

/** A change was meant for a moment that has passed, so it was not made. */
public final class OutOfTurnException extends BadInputException {
    private static final long serialVersionUID = 1L;

    OutOfTurnException(Message message) {
        super(message);
    }

    OutOfTurnException() {
        this(Message.of("room.moved-on"));
    }
}
