package parlour.twine.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import parlour.story.markup.Entities;
import parlour.story.markup.HtmlTag;
import parlour.text.BadInputException;
import parlour.text.Message;

/** Reads the stories in a published Twine 2 page, or in an archive, which is several in a row. */
final class StoryPage {
    private final String html;
    private final List<TwineStory> stories = new ArrayList<>();
    private final List<TwinePassage> passages = new ArrayList<>();
    private @Nullable HtmlTag story;
    private String start = "";
    private boolean isTwineOne;

    private StoryPage(String html) {
        this.html = html;
    }

    /** The stories in a page; a {@link BadInputException} if it has none, or is cut short. */
    static List<TwineStory> read(String file, String html) {
        StoryPage page = new StoryPage(html);
        for (int at = html.indexOf('<'); at >= 0; at = html.indexOf('<', at)) {
            at = page.step(at);
            if (page.passages.size() > TwineFile.MOST_PASSAGES) {
                throw TwineFile.tooManyPassages(file);
            }
        }
        if (page.story != null) {
            throw new BadInputException(Message.of("twine.cutShort", file));
        }
        if (page.stories.isEmpty()) {
            throw new BadInputException(Message.of(page.isTwineOne ? "twine.one" : "twine.noStory", file));
        }
        return page.stories;
    }

    /** Reads what starts at a {@code <}, and says where to go on. */
    private int step(int at) {
        if (html.startsWith("<!--", at)) {
            int close = html.indexOf("-->", at);
            return close < 0 ? html.length() : close;
        }
        Optional<HtmlTag> found = HtmlTag.inPage(html, at);
        if (found.isEmpty()) {
            return at + 1;
        }
        HtmlTag tag = found.get();
        isTwineOne |= tag.attributes().containsKey("tiddler");
        if (tag.name().equals("tw-storydata")) {
            finishStory();
            story = tag.closes() ? null : tag;
        }
        if (tag.closes() || !List.of("tw-passagedata", "script", "style").contains(tag.name())) {
            return tag.end();
        }
        // The story format's own script mentions these tags too, so it is skipped whole.
        int close = tag.closedAt(html);
        if (story != null) {
            add(story, tag, html.substring(tag.end(), close));
        }
        return close;
    }

    private void add(HtmlTag data, HtmlTag tag, String text) {
        if (tag.name().equals("tw-passagedata")) {
            passages.add(new TwinePassage(
                    tag.attribute("name"), TwinePassage.tags(tag.attribute("tags")), Entities.decode(text)));
            if (tag.attribute("pid").equals(data.attribute("startnode"))) {
                start = tag.attribute("name");
            }
        } else if (tag.name().equals("script")) {
            passages.add(new TwinePassage("Story JavaScript", List.of("script"), text));
        } else {
            passages.add(new TwinePassage("Story Stylesheet", List.of("stylesheet"), text));
        }
    }

    private void finishStory() {
        if (story != null) {
            stories.add(
                    new TwineStory(story.attribute("name"), story.attribute("format"), start, List.copyOf(passages)));
        }
        passages.clear();
        start = "";
    }
}
