package parlour.story.chart;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import parlour.text.BadInputException;

/** How much of a story one box stands for, from the finest to the coarsest. */
public enum Detail {
    /** A box for each run of text between one choice and the next. */
    CHOICES,
    /** A box for each knot and stitch, with a frame around the stitches of a knot. */
    SCENES,
    /** A box for each knot. */
    KNOTS;

    /** The detail with an {@link #id}, or none for an empty one. */
    public static Optional<Detail> parse(String id) {
        Optional<Detail> found =
                Stream.of(values()).filter(detail -> detail.id().equals(id)).findFirst();
        if (found.isEmpty() && !id.isEmpty()) {
            throw new BadInputException("The detail of a map can be choices, scenes or knots.");
        }
        return found;
    }

    /** What an address or a form calls it. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
