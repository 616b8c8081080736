package parlour.web.workshop;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import parlour.story.map.Chart;
import parlour.story.map.Detail;
import parlour.story.map.StoryMap;
import parlour.text.BadInputException;

/**
 * A map that is ready for a page.
 *
 * @param svg markup in which the story's own words are already escaped
 * @param chart the same boxes and arrows, for putting into words
 */
public record Picture(String svg, Chart chart) {
    static Picture of(StoryMap map) {
        return new Picture(map.svg(), map.chart());
    }

    /** What an address or a form calls a level of detail. */
    public static String nameOf(Detail detail) {
        return detail.name().toLowerCase(Locale.ROOT);
    }

    /** The detail that a request asks for, if any. */
    static Optional<Detail> detail(String name) {
        if (name.isEmpty()) {
            return Optional.empty();
        }
        return Arrays.stream(Detail.values())
                .filter(detail -> nameOf(detail).equals(name))
                .findFirst()
                .or(() -> {
                    throw new BadInputException("The detail of a map can be choices, scenes or knots.");
                });
    }
}
