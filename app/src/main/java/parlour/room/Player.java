package parlour.room;

/**
 * Someone in a room.
 *
 * @param id counts from 1, and is never used twice in one room
 * @param visitor the anonymous id of their browser, which no page shows
 */
public record Player(int id, String visitor, String nickname) {}
