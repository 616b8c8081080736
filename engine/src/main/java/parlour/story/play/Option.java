package parlour.story.play;

import java.util.Arrays;
import java.util.List;
import parlour.story.markup.Prose;

/**
 * A choice as it is offered.
 *
 * @param number counted from 1
 * @param keys the words that pick it besides its number
 * @param available whether it can be picked, rather than only seen
 */
public record Option(int number, Prose prose, List<String> keys, boolean available, List<LineClass> classes) {
    static Option of(int number, String text, List<String> tags) {
        Prose prose = Prose.of(text.strip());
        if (tags.isEmpty()) {
            return new Option(number, prose, List.of(), true, List.of());
        }
        List<String> keys = StoryTag.KEY.all(tags).stream()
                .flatMap(words -> Arrays.stream(words.split("[\\s,]+")))
                .filter(word -> !word.isEmpty())
                .toList();
        return new Option(
                number, prose, keys, isAvailable(tags), LineClass.in(String.join(" ", StoryTag.CLASS.all(tags))));
    }

    /** Whether a choice with these tags can be picked. */
    public static boolean isAvailable(List<String> tags) {
        return !StoryTag.UNCLICKABLE.isIn(tags);
    }
}
