package parlour.room;

/**
 * Someone in a room.
 *
 * @param id counts from 1, and is never used twice in one room
 * @param visitor the anonymous id of their browser, which no page shows
 */
public record Player(int id, String visitor, String nickname) {
    /** The most characters in a nickname that is typed. */
    public static final int NICKNAME_LIMIT = 20;

    /** This player, under another nickname if theirs is the id. */
    Player renamed(int whose, String other) {
        return id == whose ? new Player(id, visitor, other) : this;
    }
}
