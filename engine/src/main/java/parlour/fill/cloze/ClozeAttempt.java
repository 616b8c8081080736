package parlour.fill.cloze;

import java.util.List;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.Message;

/**
 * What one pupil has made of a cloze. They may go on correcting it, so their first try is kept too: that is the one
 * that shows a teacher what they knew.
 *
 * @param tries how many different sets of words they have had marked
 */
public record ClozeAttempt(List<String> first, List<String> latest, int tries) {
    /** Before anything has been marked. */
    public static final ClozeAttempt NONE = new ClozeAttempt(List.of(), List.of(), 0);

    private static final int VERSION = 1;

    public ClozeAttempt {
        first = List.copyOf(first);
        latest = List.copyOf(latest);
    }

    /** The attempt in the JSON that {@link #write} gave. */
    public static ClozeAttempt read(Json stored) {
        if (stored.get("version").intValue() != VERSION) {
            throw new BadInputException(Message.of("cloze.newer"));
        }
        return new ClozeAttempt(
                words(stored.get("first")),
                words(stored.get("latest")),
                stored.get("tries").intValue());
    }

    /** The attempt as it is stored. */
    public String write() {
        return Json.write(Json.object("version", VERSION, "first", first, "latest", latest, "tries", tries));
    }

    /** After having these words marked. The same words again, or none at all, are no new try. */
    public ClozeAttempt then(List<String> words) {
        if (words.equals(latest) || words.stream().allMatch(String::isEmpty)) {
            return this;
        }
        return new ClozeAttempt(tries == 0 ? words : first, words, tries + 1);
    }

    /** Whether anything has been marked. */
    public boolean hasBegun() {
        return tries > 0;
    }

    private static List<String> words(Json list) {
        return list.items().stream().map(Json::text).toList();
    }
}
