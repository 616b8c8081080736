package parlour.classes;

/**
 * What the server found in one revision of a work.
 *
 * @param verdict one line for the teacher
 * @param flagged whether the family filter would refuse some of it
 */
public record Assessment(
        long revision, int words, int scenes, int endings, Grade grade, String verdict, boolean flagged) {
    /** How the verdict is to be taken. The names are stored. */
    public enum Grade {
        UNKNOWN,
        /** It cannot be played. */
        BROKEN,
        PROBLEMS,
        WARNINGS,
        /** Nothing is wrong so far, but the search did not finish. */
        PARTIAL,
        GOOD
    }

    /** Whether a reader would be stopped, by a mistake in the ink or somewhere on the way. */
    public boolean needsMending() {
        return grade == Grade.BROKEN || grade == Grade.PROBLEMS;
    }
}
