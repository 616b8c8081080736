package parlour.games;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Something that many lists say about a game, under headings and in units of their own. */
public enum Meaning {
    PLAYERS("players", "Players", Unit.AS_WRITTEN, Unit.UP_TO),
    BEST("best", "Best with", Unit.AS_WRITTEN),
    MINUTES("minutes", "Minutes", Unit.MINUTES, Unit.HOURS, Unit.SECONDS),
    AGE("age", "Age", Unit.AS_WRITTEN),
    RATING("rating", "Rating", Unit.OUT_OF_10, Unit.OUT_OF_5, Unit.OUT_OF_100, Unit.OUT_OF_1),
    PRICE("price", "Price", Unit.AS_WRITTEN, Unit.CENTS),
    HOURS_PLAYED("hours-played", "Hours played", Unit.HOURS, Unit.MINUTES, Unit.SECONDS);

    private final String key;
    private final String label;

    @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
    private final List<Unit> units;

    Meaning(String key, String label, Unit... units) {
        this.key = key;
        this.label = label;
        this.units = List.of(units);
    }

    /** The meaning with this key or label, however it is capitalised or spaced. */
    public static Optional<Meaning> called(String typed) {
        String letters = Folding.letters(typed);
        return Arrays.stream(values())
                .filter(each ->
                        letters.equals(Folding.letters(each.key)) || letters.equals(Folding.letters(each.label)))
                .findFirst();
    }

    /** How it is typed and stored. */
    public String key() {
        return key;
    }

    /** Its heading in results. */
    public String label() {
        return label;
    }

    /** The units that a list may give it in. Parlour compares and shows it in the first. */
    public List<Unit> units() {
        return units;
    }

    /** The unit of this meaning that has a key. */
    public Optional<Unit> unit(String typed) {
        return units.stream()
                .filter(unit -> Folding.letters(unit.key()).equals(Folding.letters(typed)))
                .findFirst();
    }

    /** Whether a list may give its least and its most in two columns. */
    public boolean hasTwoEnds() {
        return this == PLAYERS || this == MINUTES;
    }
}
