package parlour.store;

import parlour.room.Room;
import parlour.room.RoomCode;

/**
 * A room as the database had it.
 *
 * @param version goes up with every change, so that of two readings the later can be told
 */
public record StoredRoom(RoomCode code, long version, Room room) {}
