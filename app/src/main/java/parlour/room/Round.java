package parlour.room;

/** One game, played by a whole room. */
public sealed interface Round permits ClozeRound, FillRound, VotedRound {
    /** The id of the {@link RoomCopy} being played. */
    String copy();

    /** What the game is called. */
    String title();
}
