package parlour.fill.print;

/** How some text is written. The size is in points. */
record Pen(Face face, float size, Ink ink) {
    enum Face {
        PLAIN,
        BOLD,
        HANDWRITING
    }

    static final Pen TITLE = new Pen(Face.BOLD, 22, Ink.RED);
    static final Pen LABEL = new Pen(Face.BOLD, 11.5f, Ink.BLACK);
    static final Pen TEXT = new Pen(Face.PLAIN, 13, Ink.BLACK);
    static final Pen NOTE = new Pen(Face.PLAIN, 10.5f, Ink.GREY);
    static final Pen SMALL_PRINT = new Pen(Face.PLAIN, 8, Ink.GREY);
    static final Pen ANSWER = new Pen(Face.HANDWRITING, 21, Ink.BLUE);

    Pen scaled(float factor) {
        return new Pen(face, size * factor, ink);
    }
}
