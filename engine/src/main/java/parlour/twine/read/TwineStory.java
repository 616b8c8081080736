package parlour.twine.read;

import java.util.List;

/**
 * A story as its file holds it. Its own JavaScript and CSS are passages tagged {@code script} and {@code stylesheet}.
 *
 * @param format the story format's name, or empty if the file does not say
 * @param start the name of the first passage, or empty if the file does not say
 */
public record TwineStory(String title, String format, String start, List<TwinePassage> passages) {
    /** The same story with other passages. */
    public TwineStory with(List<TwinePassage> others) {
        return new TwineStory(title, format, start, others);
    }
}
