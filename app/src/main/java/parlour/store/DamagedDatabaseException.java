package parlour.store;

import parlour.text.BadInputException;

/** A database cannot be opened because its files are damaged, which only a backup mends. */
public final class DamagedDatabaseException extends BadInputException {
    private static final long serialVersionUID = 1L;

    DamagedDatabaseException(String english) {
        super(english);
    }
}
