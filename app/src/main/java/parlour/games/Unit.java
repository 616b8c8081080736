package parlour.games;

/** What a bare number in a column stands for. */
public enum Unit {
    AS_WRITTEN("as-written", 1),
    /** A number of players that is only the most, as lists of video games give it. */
    UP_TO("up-to", 1),
    SECONDS("seconds", 1),
    MINUTES("minutes", 60),
    HOURS("hours", 3600),
    OUT_OF_1("out-of-1", 100),
    OUT_OF_5("out-of-5", 20),
    OUT_OF_10("out-of-10", 10),
    OUT_OF_100("out-of-100", 1),
    CENTS("cents", 0.01);

    private final String key;
    private final double size;

    Unit(String key, double size) {
        this.key = key;
        this.size = size;
    }

    /** How it is typed and stored. */
    public String key() {
        return key;
    }

    /** How it is said. */
    public String words() {
        return key.replace('-', ' ');
    }

    /** How many of another unit of the same kind make one of this. */
    double in(Unit other) {
        return size / other.size;
    }
}
