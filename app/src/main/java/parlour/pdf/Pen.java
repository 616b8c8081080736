package parlour.pdf;

/** How some text is written. The size is in points. */
public record Pen(Face face, float size, Colour ink) {
    /** The style of the letters. */
    public enum Face {
        PLAIN,
        BOLD,
        ITALIC,
        BOLD_ITALIC,
        HANDWRITING
    }

    public static final Pen TITLE = new Pen(Face.BOLD, 22, Colour.RED);
    public static final Pen LABEL = new Pen(Face.BOLD, 11.5f, Colour.BLACK);
    public static final Pen TEXT = new Pen(Face.PLAIN, 13, Colour.BLACK);
    public static final Pen NOTE = new Pen(Face.PLAIN, 10.5f, Colour.GREY);
    public static final Pen SMALL_PRINT = new Pen(Face.PLAIN, 8, Colour.GREY);
    public static final Pen ANSWER = new Pen(Face.HANDWRITING, 21, Colour.BLUE);

    /** This pen at another size. */
    public Pen scaled(float factor) {
        return new Pen(face, size * factor, ink);
    }
}
