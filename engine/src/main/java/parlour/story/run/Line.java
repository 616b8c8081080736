package parlour.story.run;

import java.util.List;

/**
 * A line of the story. As in ink, it may be blank or have only tags.
 *
 * @param text without its line break
 * @param address of the instruction that gave its first words
 * @param complete whether a line break ended it, rather than the end of the turn
 */
public record Line(String text, List<String> tags, int address, boolean complete) {}
