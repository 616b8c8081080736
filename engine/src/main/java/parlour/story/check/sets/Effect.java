package parlour.story.check.sets;

/**
 * What a stretch of play asks of one cell, and does to it.
 *
 * @param needs the number that it must hold, or {@link #ANY}
 * @param becomes the number that it then holds, or {@link #ANY} if that depends on what it held
 * @param shift what is added to a count that was not read
 */
record Effect(Cell cell, int needs, int becomes, int shift) {
    static final int ANY = -1;

    /** Lets only one number through, unchanged. */
    static Effect needing(Cell cell, int number) {
        return new Effect(cell, number, number, 0);
    }
}
