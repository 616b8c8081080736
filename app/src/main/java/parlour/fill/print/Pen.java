package parlour.fill.print;

/** How some text is written. The size is in points. */
record Pen(Face face, float size, Colour ink) {
    enum Face {
        PLAIN,
        BOLD,
        HANDWRITING
    }

    static final Pen TITLE = new Pen(Face.BOLD, 22, Colour.RED);
    static final Pen LABEL = new Pen(Face.BOLD, 11.5f, Colour.BLACK);
    static final Pen TEXT = new Pen(Face.PLAIN, 13, Colour.BLACK);
    static final Pen NOTE = new Pen(Face.PLAIN, 10.5f, Colour.GREY);
    static final Pen SMALL_PRINT = new Pen(Face.PLAIN, 8, Colour.GREY);
    static final Pen ANSWER = new Pen(Face.HANDWRITING, 21, Colour.BLUE);

    Pen scaled(float factor) {
        return new Pen(face, size * factor, ink);
    }
}
