package parlour.story.play;

import java.util.Arrays;
import java.util.List;

/**
 * A choice as it is offered.
 *
 * @param number counted from 1
 * @param keys the words that pick it besides its number
 */
public record Option(int number, Prose prose, List<String> keys) {
    static Option of(int number, String text, List<String> tags) {
        List<String> keys = Tag.KEY.all(tags).stream()
                .flatMap(words -> Arrays.stream(words.split("[\\s,]+")))
                .filter(word -> !word.isEmpty())
                .toList();
        return new Option(number, Prose.of(text.strip()), keys);
    }
}
