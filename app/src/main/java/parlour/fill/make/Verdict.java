package parlour.fill.make;

/**
 * What a word seems to be.
 *
 * @param category the id of its likeliest category
 * @param sure whether the evidence is good enough to teach a child from
 */
record Verdict(String category, boolean sure) {
    static Verdict doubtful(String category) {
        return new Verdict(category, false);
    }

    /** This verdict, in doubt unless a further condition holds. */
    Verdict provided(boolean condition) {
        return condition ? this : doubtful(category);
    }
}
