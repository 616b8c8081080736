package parlour.story.map;

import java.util.List;
import java.util.Optional;
import parlour.story.chart.Chart;
import parlour.story.chart.Detail;
import parlour.story.chart.Phrases;
import parlour.story.check.Report;
import parlour.story.outline.Outline;
import parlour.story.play.Cover;
import parlour.story.program.Program;
import parlour.text.Language;

/** The flowchart of a story, with what a check found marked on it. */
public final class StoryMap {
    private final Cover cover;
    private final String title;
    private final Chart chart;
    private final Outline outline;

    private StoryMap(Cover cover, String name, Chart chart, Outline outline) {
        this.cover = cover;
        this.title = Phrases.plain(cover.titleOr(name));
        this.chart = chart;
        this.outline = outline;
    }

    /** The map at the detail that was asked for, or else the finest that is still easy to read. */
    public static StoryMap of(Program program, Report report, Optional<Detail> detail) {
        return of(program, report, detail, Language.ENGLISH);
    }

    /** As {@link #of(Program, Report, Optional)}, with Parlour's own words in a language. */
    public static StoryMap of(Program program, Report report, Optional<Detail> detail, Language language) {
        return new StoryMap(
                Cover.of(program.outline().coverTags()),
                program.name().replaceFirst("(?i)(\\.ink)?(\\.json)?$", ""),
                Chart.of(program, report, detail, language),
                program.outline());
    }

    /** The map of a chart that was made elsewhere. */
    public static StoryMap of(String title, Chart chart) {
        return new StoryMap(Cover.of(List.of("title: " + title)), title, chart, Outline.blank(title));
    }

    /** The same map, headed by this name if the story has no title: a folder's main file may be only "main.ink". */
    public StoryMap named(String name) {
        return new StoryMap(cover, name, chart, outline);
    }

    /** The same map, with the plain ends of some knots drawn as work still to do. */
    public StoryMap stoppingShortIn(List<String> knots) {
        return new StoryMap(cover, title, chart.stoppingShortIn(knots), outline);
    }

    /** The boxes and arrows that the picture shows, for putting it into words. */
    public Chart chart() {
        return chart.bounded();
    }

    /** Lays the map out as a picture, which can stand alone as a file or go inside a page. */
    public String svg() {
        return Svg.of(title, Layout.of(chart().titled(outline)), chart.language());
    }

    /** The whole map in Mermaid's notation, however big it is. */
    public String mermaid() {
        return Mermaid.of(title, chart);
    }
}
