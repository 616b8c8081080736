package parlour.room;

/**
 * One word wanted for one sheet.
 *
 * @param player whom it was dealt to, or {@link #NOBODY}
 * @param word empty until it is given
 * @param by the nickname to credit; empty for a word from the host or the dictionary
 * @param rejected the word that the host last sent back, or empty
 */
public record Slot(int player, String word, String by, String rejected) {
    static final int NOBODY = 0;
    static final Slot UNDEALT = new Slot(NOBODY, "", "", "");

    /** Whether it has its word. */
    public boolean isFilled() {
        return !word.isEmpty();
    }

    Slot dealtTo(int id) {
        return new Slot(id, "", "", "");
    }

    Slot filledWith(String given, String nickname) {
        return new Slot(player, given, nickname, "");
    }
}
