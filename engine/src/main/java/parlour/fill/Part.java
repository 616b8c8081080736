package parlour.fill;

/** A stretch of a template: the author's words, or a blank. */
public sealed interface Part permits Part.Text, Blank {
    /** The author's own words, exactly as they are shown. */
    record Text(String text) implements Part {}
}
