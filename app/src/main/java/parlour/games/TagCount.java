package parlour.games;

/** A tag's label, and how many of some games have it. */
public record TagCount(String tag, int games) {}
