package parlour.story.run;

import java.util.List;

/**
 * Something that the player may pick.
 *
 * @param address of the CHOICE instruction that offered it
 * @param target where play goes on if it is picked
 * @param frame the calls that were open when it was offered
 */
public record Choice(String text, List<String> tags, int address, int target, Frame frame) {}
