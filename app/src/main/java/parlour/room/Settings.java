package parlour.room;

import parlour.text.BadInputException;

/**
 * What the host has chosen for a room.
 *
 * @param locked whether newcomers are turned away
 * @param filtered whether the family filter reads nicknames and words
 * @param handsOutNames whether Parlour chooses the nicknames of newcomers
 * @param voteSeconds how long a vote stays open, or 0 to leave it to the host
 * @param address which of the server's addresses the projector shows, or empty for its best
 */
public record Settings(boolean locked, boolean filtered, boolean handsOutNames, int voteSeconds, String address) {
    static final Settings USUAL = new Settings(false, true, false, 0, "");

    public Settings {
        if (voteSeconds < 0 || voteSeconds > 600) {
            throw new BadInputException("A vote's timer can run for up to 600 seconds.");
        }
    }

    public Settings withLocked(boolean chosen) {
        return new Settings(chosen, filtered, handsOutNames, voteSeconds, address);
    }

    public Settings withFiltered(boolean chosen) {
        return new Settings(locked, chosen, handsOutNames, voteSeconds, address);
    }

    public Settings withHandsOutNames(boolean chosen) {
        return new Settings(locked, filtered, chosen, voteSeconds, address);
    }

    public Settings withAddress(String chosen) {
        return new Settings(locked, filtered, handsOutNames, voteSeconds, chosen);
    }

    Settings withVoteSeconds(int chosen) {
        return new Settings(locked, filtered, handsOutNames, chosen, address);
    }
}
