package parlour.room;

/** A round in which the players vote. */
public sealed interface VotedRound extends Round permits ShortlistRound, StoryRound {
    /** The vote that is before the room. */
    Ballot ballot();

    /** The same round with its vote changed. */
    VotedRound with(Ballot changed);
}
