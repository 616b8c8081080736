package parlour.story.check.turn;

import java.util.List;
import java.util.regex.Pattern;
import parlour.story.check.slice.Tags;
import parlour.story.play.Ending;
import parlour.story.play.StoryTag;
import parlour.story.program.Value;
import parlour.story.run.Line;

/**
 * What the {@code ending} tags of a turn have said so far.
 *
 * @param shown as the player sees it
 * @param identity with its numbers and typed text left out, or else each possible score would be an ending of its own
 */
public record EndingName(Ending shown, Ending identity) {
    public static final EndingName NONE = new EndingName(Ending.UNNAMED, Ending.UNNAMED);

    /** Unicode keeps these two from ever being characters, so no story has them. */
    private static final String OPEN = "\uFDD0";

    private static final String CLOSE = "\uFDD1";
    private static final Pattern BRACKETED = Pattern.compile(OPEN + "[^" + CLOSE + "]*" + CLOSE);

    /** How a search prints a value in a tag, so that {@link #after} can tell it from the fixed words. */
    public static String printed(Tags tags, int address, Value value) {
        return tags.isLeftOutOfEnding(address, value) ? OPEN + value + CLOSE : value.toString();
    }

    /** The name once some more lines have been said. The last tag counts. */
    public EndingName after(List<Line> lines) {
        EndingName latest = this;
        for (Line line : lines) {
            for (String tag : line.tags()) {
                if (StoryTag.ENDING.valueIn(tag).isPresent()) {
                    latest = new EndingName(
                            parse(tag.replace(OPEN, "").replace(CLOSE, "")),
                            parse(BRACKETED.matcher(tag).replaceAll("{}")));
                }
            }
        }
        return latest;
    }

    private static Ending parse(String tag) {
        return Ending.in(List.of(tag.replace("  ", " "))).orElseThrow();
    }
}
