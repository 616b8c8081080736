package parlour.story.map;

/** How much of a story one box stands for, from the finest to the coarsest. */
public enum Detail {
    /** A box for each run of text between one choice and the next. */
    CHOICES,
    /** A box for each knot and stitch, with a frame around the stitches of a knot. */
    SCENES,
    /** A box for each knot. */
    KNOTS
}
