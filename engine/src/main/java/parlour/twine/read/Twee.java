package parlour.twine.read;

import java.util.ArrayList;
import java.util.List;
import parlour.text.BadInputException;
import parlour.text.Json;
import parlour.text.Message;

/** Reads Twee 3, in which a line that starts with {@code ::} begins a passage. */
final class Twee {
    private Twee() {}

    /** The story in a file; a {@link BadInputException} if it has no passage, or its StoryData is not JSON. */
    static TwineStory read(String file, String text) {
        String[] sections = ("\n" + text).split("\n::", TwineFile.MOST_PASSAGES + 2);
        if (sections.length == 1) {
            throw new BadInputException(Message.of("twine.noPassage", file));
        } else if (sections.length > TwineFile.MOST_PASSAGES + 1) {
            throw TwineFile.tooManyPassages(file);
        }
        List<TwinePassage> passages = new ArrayList<>();
        String title = "";
        String data = "{}";
        for (int i = 1; i < sections.length; i++) {
            TwinePassage passage = passage(sections[i]);
            switch (passage.name()) {
                case "StoryTitle" -> title = passage.text().strip();
                case "StoryData" -> data = passage.text();
                default -> passages.add(passage);
            }
        }
        try {
            Json settings = Json.parse(data);
            return new TwineStory(
                    title, settings.get("format").text(), settings.get("start").text(), passages);
        } catch (BadInputException e) {
            throw new BadInputException(Message.of("twine.badData", file, e.explanation()), e);
        }
    }

    private static TwinePassage passage(String section) {
        String[] lines = section.split("\n", 2);
        StringBuilder name = new StringBuilder();
        StringBuilder tags = new StringBuilder();
        int at = unescape(lines[0], 0, "[{", name);
        if (lines[0].startsWith("[", at)) {
            unescape(lines[0], at + 1, "]", tags);
        }
        String body = lines.length == 1
                ? ""
                : ("\n" + lines[1]).replace("\n\\::", "\n::").substring(1);
        return new TwinePassage(name.toString().strip(), TwinePassage.tags(tags.toString()), body.stripTrailing());
    }

    /** Copies part of a header up to one of some signs, and says where that is. */
    private static int unescape(String header, int from, String stops, StringBuilder into) {
        int at = from;
        for (; at < header.length() && stops.indexOf(header.charAt(at)) < 0; at++) {
            at += header.charAt(at) == '\\' && at + 1 < header.length() ? 1 : 0;
            into.append(header.charAt(at));
        }
        return at;
    }
}
