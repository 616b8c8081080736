package parlour.story.edit;

/** Ink that a card cannot show exactly, which is then shown as ink. */
final class BeyondCards extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BeyondCards() {
        // Most knots of a large story throw one, so it must be cheap.
        super(null, null, false, false);
    }

    static void unless(boolean expressible) {
        if (!expressible) {
            throw new BeyondCards();
        }
    }
}
