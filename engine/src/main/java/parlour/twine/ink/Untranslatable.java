package parlour.twine.ink;

import java.util.Optional;
import java.util.function.Supplier;

/** Ink has nothing that means what a term does. The statement that holds the term becomes a note. */
final class Untranslatable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Untranslatable() {
        super(null, null, false, false);
    }

    /** Some ink, unless it cannot be written. */
    static <T> Optional<T> attempt(Supplier<T> writing) {
        try {
            return Optional.of(writing.get());
        } catch (Untranslatable e) {
            return Optional.empty();
        }
    }
}
