package parlour.twine.format;

import java.util.List;
import java.util.Map;
import java.util.Set;
import parlour.twine.model.Construct;
import parlour.twine.read.TwinePassage;

/** Harlowe 2 and 3, the format that Twine starts with. */
final class Harlowe extends StoryFormat {
    private static final Set<String> SPECIAL_TAGS =
            Set.of("startup", "header", "footer", "debug-startup", "debug-header", "debug-footer");

    final Clicks clicks = new Clicks(this);

    Harlowe(Map<String, TwinePassage> passages, FirstReading firstReading) {
        super(passages, firstReading);
    }

    @Override
    List<Construct> parse(String markup) {
        return new HarloweMarkup(this, markup).read();
    }

    @Override
    boolean isSpecial(TwinePassage passage) {
        return passage.tags().stream().anyMatch(SPECIAL_TAGS::contains);
    }

    @Override
    List<Construct> opening() {
        return tagged("startup");
    }

    @Override
    List<Construct> surrounded(TwinePassage passage) {
        List<Construct> page = tagged("header");
        page.addAll(own(passage));
        page.addAll(tagged("footer"));
        clicks.place(page);
        return page;
    }
}
