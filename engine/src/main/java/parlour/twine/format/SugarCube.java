package parlour.twine.format;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import parlour.twine.model.Construct;
import parlour.twine.model.Constructs;
import parlour.twine.model.Term;
import parlour.twine.read.TwinePassage;

/** SugarCube 2. */
final class SugarCube extends StoryFormat {
    private static final Set<String> SPECIAL = HtmlMarkup.words(
            "StoryInit PassageReady PassageHeader PassageFooter"
                    + " PassageDone StoryCaption StoryMenu StoryBanner StorySubtitle StoryInterface StoryShare StoryDisplayTitle");

    /** The text of each widget, by its name. */
    final Map<String, String> widgets = new HashMap<>();

    /** The address of each sound, by the name that the story gave it. */
    final Map<String, String> tracks = new HashMap<>();

    /** What stands for a variable just now: a widget's arguments, or the item that a loop has reached. */
    final Map<Term, Term> bindings = new HashMap<>();

    SugarCube(Map<String, TwinePassage> passages, FirstReading firstReading) {
        super(passages, firstReading);
    }

    @Override
    List<Construct> parse(String markup) {
        return new SugarCubeMarkup(this, markup).read();
    }

    @Override
    boolean isSpecial(TwinePassage passage) {
        return SPECIAL.contains(passage.name())
                || passage.tags().contains("widget")
                || passage.tags().contains("init");
    }

    @Override
    List<Construct> opening() {
        List<Construct> opening = tagged("widget");
        opening.addAll(tagged("init"));
        opening.addAll(line("StoryInit"));
        return Constructs.silenced(opening);
    }

    @Override
    List<Construct> own(TwinePassage passage) {
        return read(passage.tags().contains("nobr") ? passage.text().replace('\n', ' ') : passage.text());
    }

    @Override
    List<Construct> surrounded(TwinePassage passage) {
        List<Construct> page = Constructs.silenced(line("PassageReady"));
        page.addAll(line("PassageHeader"));
        page.addAll(own(passage));
        page.addAll(line("PassageFooter"));
        page.addAll(Constructs.silenced(line("PassageDone")));
        SugarCubeControls.settle(page);
        return page;
    }
}
