package parlour.story.edit;

/**
 * Something that must hold for a step or a choice to count.
 *
 * @param subject the ink name of a thing that the story remembers, or of a card, which holds once it has been visited
 * @param number what a count is compared with; 0 for the other tests
 */
public record Requirement(String subject, Comparison test, int number) {
    /** How the subject is tested. */
    public enum Comparison {
        IS(""),
        IS_NOT(""),
        AT_LEAST(">="),
        LESS_THAN("<"),
        MORE_THAN(">"),
        AT_MOST("<="),
        EXACTLY("=="),
        OTHER_THAN("!=");

        final String sign;

        Comparison(String sign) {
            this.sign = sign;
        }

        Comparison opposite() {
            return switch (this) {
                case IS -> IS_NOT;
                case IS_NOT -> IS;
                case AT_LEAST -> LESS_THAN;
                case LESS_THAN -> AT_LEAST;
                case MORE_THAN -> AT_MOST;
                case AT_MOST -> MORE_THAN;
                case EXACTLY -> OTHER_THAN;
                case OTHER_THAN -> EXACTLY;
            };
        }
    }

    /** What holds exactly when this does not. */
    public Requirement opposite() {
        return new Requirement(subject, test.opposite(), number);
    }

    /** It as an ink expression. */
    public String ink() {
        return switch (test) {
            case IS -> subject;
            case IS_NOT -> "not " + subject;
            default -> subject + " " + test.sign + " " + number;
        };
    }
}
